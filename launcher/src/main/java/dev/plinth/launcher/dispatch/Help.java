package dev.plinth.launcher.dispatch;

import dev.plinth.command.Command;
import dev.plinth.command.CommandSet;
import dev.plinth.command.Table;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The help above the level of one command. */
public final class Help {
  private Help() {}

  /**
   * The answer to a lone {@code --version} or {@code --help}, for which nothing need be started.
   */
  public static Optional<String> withoutAHost(String option) {
    if (!CommonOptions.isHelp(option)) {
      return CommonOptions.isVersion(option) ? Optional.of(version()) : Optional.empty();
    }
    Map<String, Supplier<Command>> commands = new TreeMap<>();
    for (CommandSet set : ServiceLoader.load(CommandSet.class, Help.class.getClassLoader())) {
      commands.putAll(set.commands());
    }
    return Optional.of(
        overview(commands) + "'plinth help' also lists the commands of dropped bundles.");
  }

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
