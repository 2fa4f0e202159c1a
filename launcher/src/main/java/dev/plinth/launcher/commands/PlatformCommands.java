package dev.plinth.launcher.commands;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.command.Command;
import dev.plinth.command.CommandSet;
import java.util.Map;
import java.util.function.Supplier;

/** The launcher's own commands. */
@ServiceProvider(value = CommandSet.class, attribute = "name='platform shell doctor completion'")
public final class PlatformCommands implements CommandSet {
  @Override
  public Map<String, Supplier<Command>> commands() {
    return Map.of(
        "platform list",
        ListCommand::new,
        "platform info",
        InfoCommand::new,
        "platform diag",
        DiagCommand::new,
        "platform watch",
        WatchCommand::new,
        "platform wait",
        WaitCommand::new,
        "platform add",
        AddCommand::new,
        "platform remove",
        RemoveCommand::new,
        "doctor",
        DoctorCommand::new,
        "completion",
        CompletionCommand::new,
        "shell",
        ShellCommand::new);
  }
}
