package dev.plinth.shader.compiler.commands;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.command.Command;
import dev.plinth.command.CommandSet;
import java.util.Map;
import java.util.function.Supplier;

/** The commands of this bundle. */
@ServiceProvider(value = CommandSet.class, attribute = "name=shader")
public final class ShaderCommands implements CommandSet {
  @Override
  public Map<String, Supplier<Command>> commands() {
    return Map.of(
        "shader list", ShaderListCommand::new,
        "shader info", ShaderInfoCommand::new,
        "shader compare", CompareCommand::new,
        "shader compile", CompileCommand::new);
  }
}
