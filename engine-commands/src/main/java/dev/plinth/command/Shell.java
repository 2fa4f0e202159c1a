package dev.plinth.command;

import java.io.PrintWriter;
import org.osgi.annotation.versioning.ProviderType;

/** The Felix shell on standard input and output. A staged game does not have this service. */
@ProviderType
public interface Shell {
  /**
   * Reads and runs lines until the input ends or the user leaves. Any thread may call it, once.
   *
   * @return the exit status of the last line
   */
  int run();

  /**
   * A writer whose lines go above the prompt when they are flushed, so that what the user is typing
   * stays whole.
   *
   * @param otherwise takes them while there is no prompt
   */
  PrintWriter above(PrintWriter otherwise);
}
