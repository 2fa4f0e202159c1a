package dev.plinth.command;

import dev.plinth.Engine;
import java.io.PrintWriter;

/**
 * What one call of a command may use. It is valid until the command returns.
 *
 * @param out standard output, for a command that prints as it goes; others return their result
 * @param err standard error, for warnings and progress
 * @param json whether {@code --json} was given
 * @param terminal whether a person is watching, so that a progress bar makes sense
 */
public record Invocation(
    Engine engine, PrintWriter out, PrintWriter err, boolean json, boolean terminal) {

  /** Prints a warning on standard error. */
  public void warn(Object message) {
    err.println("warning: " + message);
    err.flush();
  }

  /** Prints a result now, as the host prints the one that a command returns. */
  public void print(Result result) {
    String text = result.render(json);
    if (!text.isEmpty()) {
      out.println(text.endsWith("\n") ? text.substring(0, text.length() - 1) : text);
    }
    out.flush();
  }
}
