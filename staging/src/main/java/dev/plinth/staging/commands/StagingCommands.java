package dev.plinth.staging.commands;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.command.Command;
import dev.plinth.command.CommandSet;
import java.util.Map;
import java.util.function.Supplier;

/** The commands of this bundle. */
@ServiceProvider(value = CommandSet.class, attribute = "name='audit export package stage'")
public final class StagingCommands implements CommandSet {
  @Override
  public Map<String, Supplier<Command>> commands() {
    return Map.of(
        "audit",
        AuditCommand::new,
        "export",
        ExportCommand::new,
        "package",
        PackageCommand::new,
        "stage",
        StageCommand::new);
  }
}
