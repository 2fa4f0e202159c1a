package dev.plinth.blueprint.commands;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.PlinthException;
import dev.plinth.blueprint.Blueprints;
import dev.plinth.blueprint.Diagnostic;
import dev.plinth.blueprint.reload.ReloadingWorld;
import dev.plinth.command.Command;
import dev.plinth.command.CommandSet;
import dev.plinth.command.Invocation;
import dev.plinth.command.Table;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Declares the {@code blueprint} commands. */
@ServiceProvider(value = CommandSet.class, attribute = "name=blueprint")
public final class BlueprintCommands implements CommandSet {
  @Override
  public Map<String, Supplier<Command>> commands() {
    return Map.of(
        "blueprint check",
        CheckCommand::new,
        "blueprint run",
        RunScriptCommand::new,
        "blueprint show",
        ShowCommand::new);
  }

  static ReloadingWorld newWorld(Invocation invocation) {
    return (ReloadingWorld) invocation.engine().service(Blueprints.class).newWorld();
  }

  static String line(Diagnostic diagnostic) {
    return diagnostic.severity() + ": " + Table.printable(diagnostic.problem().toString());
  }

  /** Prints every error but the last, which it throws. */
  static void refuse(List<Diagnostic> errors, Invocation invocation) {
    if (!errors.isEmpty()) {
      errors.subList(0, errors.size() - 1).forEach(error -> invocation.err().println(line(error)));
      invocation.err().flush();
      throw new PlinthException(errors.getLast().problem());
    }
  }
}
