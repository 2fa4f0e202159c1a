package dev.plinth.launcher.commands;

import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.launcher.dispatch.CommandIndex;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** {@code completion}. */
@CommandLine.Command(
    description = "Print a completion script for bash and zsh.",
    footer = "%nExample:%n  source <(plinth completion)")
final class CompletionCommand implements Command {
  @Override
  public Result run(Invocation invocation) {
    CommandLine top = withHostOptions(new CommandLine(CommandSpec.create()));
    new CommandIndex(invocation.engine())
        .all()
        .forEach(
            (command, maker) -> {
              String[] words = command.split(" ", 2);
              CommandLine leaf = withHostOptions(CommandIndex.parser(command, maker.get()));
              if (words.length == 1) {
                top.addSubcommand(command, leaf.setCommandName(command));
              } else {
                if (!top.getSubcommands().containsKey(words[0])) {
                  top.addSubcommand(words[0], new CommandLine(CommandSpec.create()));
                }
                Objects.requireNonNull(top.getSubcommands().get(words[0]))
                    .addSubcommand(words[1], leaf.setCommandName(words[1]));
              }
            });
    String script = AutoComplete.bash("plinth", top);
    return Result.of(Map.of("script", script), () -> script);
  }

  private static CommandLine withHostOptions(CommandLine line) {
    for (String name : new String[] {"--root", "--project"}) {
      line.getCommandSpec()
          .addOption(OptionSpec.builder(name).type(Path.class).paramLabel("DIR").build());
    }
    return line;
  }
}
