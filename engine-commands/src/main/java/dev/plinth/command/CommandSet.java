package dev.plinth.command;

import java.util.Map;
import java.util.function.Supplier;

/**
 * The commands that a feature brings. It is a declared service whose {@code name} lists their first
 * words, separated by spaces, so that a run loads only the set that it needs.
 *
 * {@snippet :
 * @ServiceProvider(value = CommandSet.class, attribute = "name='toy greet'")
 * public final class ToyCommands implements CommandSet {
 *   public Map<String, Supplier<Command>> commands() {
 *     return Map.of("toy spin", SpinCommand::new, "greet", GreetCommand::new);
 *   }
 * }
 * }
 *
 * <p>In the shell those are {@code toy:spin} and {@code greet}.
 */
public interface CommandSet {
  /** The commands by their one or two words. */
  Map<String, Supplier<Command>> commands();
}
