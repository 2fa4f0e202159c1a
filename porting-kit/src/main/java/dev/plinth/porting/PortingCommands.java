package dev.plinth.porting;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.command.Command;
import dev.plinth.command.CommandSet;
import dev.plinth.porting.conform.ConformCommand;
import dev.plinth.porting.generate.NewPlatformCommand;
import dev.plinth.porting.generate.NewProjectCommand;
import dev.plinth.porting.verify.VerifyCommand;
import java.util.Map;
import java.util.function.Supplier;

/** The porting kit's commands. */
@ServiceProvider(value = CommandSet.class, attribute = "name='platform project'")
public final class PortingCommands implements CommandSet {
  @Override
  public Map<String, Supplier<Command>> commands() {
    return Map.of(
        "platform new", NewPlatformCommand::new,
        "platform verify", VerifyCommand::new,
        "platform conform", ConformCommand::new,
        "project new", NewProjectCommand::new);
  }
}
