package dev.plinth.engine.commands;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.command.Command;
import dev.plinth.command.CommandSet;
import java.util.Map;
import java.util.function.Supplier;

/** Declares the {@code paths} command. */
@ServiceProvider(value = CommandSet.class, attribute = "name=paths")
public final class PathsCommands implements CommandSet {
  @Override
  public Map<String, Supplier<Command>> commands() {
    return Map.of("paths", PathsCommand::new);
  }
}
