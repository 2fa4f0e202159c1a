package dev.plinth.launcher.dispatch;

import dev.plinth.command.Command;
import dev.plinth.command.Table;
import java.util.Map;
import java.util.function.Supplier;

/** The help above the level of one command. */
public final class Help {
  private Help() {}

  static String version() {
    return "Plinth "
        + Help.class.getPackage().getImplementationVersion()
        + " on Java "
        + Runtime.version();
  }

  static String overview(Map<String, Supplier<Command>> commands) {
    return """
        Usage: plinth [OPTIONS] [COMMAND]
        A game-engine host whose platforms are files in Platforms/. With no command, opens the shell.

        Commands:
        %s
        Options, before or after the command:
          --root DIR           The folder with Engine/ and Platforms/, or an Unreal installation.
          --project PATH       The project's folder, or its .uproject (default: the one you are in).
          ddpi:NAME:KEY=VALUE  Override one key of a platform's descriptor.
          --json               Print the result as JSON.
          --debug              Show a stack trace with an error.
          --version            Show the version.
          -h, --help           Show this help, or a command's.

        Examples:
          plinth platform add toy.jar
          plinth platform info Toy --json
          plinth config get Game /Script/EngineSettings.GeneralProjectSettings ProjectName --project MyGame

        Exit status: 0 yes, 1 no, 2 wrong usage or unusable input.
        """
        .formatted(list(commands));
  }

  /** One line a command. */
  public static String list(Map<String, Supplier<Command>> commands) {
    Table table = new Table();
    commands.forEach((words, maker) -> table.row("  " + words, CommandIndex.summary(maker.get())));
    return table.toString();
  }
}
