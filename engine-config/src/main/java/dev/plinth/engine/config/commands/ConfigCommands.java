package dev.plinth.engine.config.commands;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.command.Command;
import dev.plinth.command.CommandSet;
import java.util.Map;
import java.util.function.Supplier;

/** Declares the {@code config} commands. */
@ServiceProvider(value = CommandSet.class, attribute = "name=config")
public final class ConfigCommands implements CommandSet {
  @Override
  public Map<String, Supplier<Command>> commands() {
    return Map.of(
        "config get", GetCommand::new,
        "config explain", ExplainCommand::new,
        "config dump", DumpCommand::new,
        "config files", FilesCommand::new,
        "config diff", DiffCommand::new,
        "config matrix", MatrixCommand::new,
        "config profile", ProfileCommand::new,
        "config set", SetCommand::new,
        "config lint", LintCommand::new);
  }
}
