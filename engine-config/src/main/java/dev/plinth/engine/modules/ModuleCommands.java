package dev.plinth.engine.modules;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.command.Command;
import dev.plinth.command.CommandSet;
import java.util.Map;
import java.util.function.Supplier;

/** The command that shows the module rules at work. */
@ServiceProvider(value = CommandSet.class, attribute = "name=modules")
public final class ModuleCommands implements CommandSet {
  @Override
  public Map<String, Supplier<Command>> commands() {
    return Map.of("modules", ModulesCommand::new);
  }
}
