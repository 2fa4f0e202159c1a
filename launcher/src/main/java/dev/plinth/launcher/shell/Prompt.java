package dev.plinth.launcher.shell;

import dev.plinth.Subscription;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.Optional;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/**
 * Feeds standard input to a shell. A terminal gets line editing, completion and announcements. The
 * history is never saved, since it would hold the names of confidential platforms.
 */
final class Prompt {
  /** Opens the session, with the terminal if there is one. */
  interface Opener {
    Conversation open(Optional<Terminal> terminal, boolean colours) throws IOException;
  }

  private Prompt() {}

  /** Returns the exit status. */
  @SuppressWarnings("SystemConsoleNull") // From JDK 25 it is null again without a terminal.
  static int run(Opener opener, String greeting) throws IOException {
    Console console = System.console();
    if (console != null && console.isTerminal()) {
      converse(opener, greeting);
      return 0;
    }
    try (Conversation session = opener.open(Optional.empty(), false)) {
      // Reading cannot be interrupted, so Ctrl-C would otherwise wait for the next line.
      LineQueue queue =
          new LineQueue(
              new BufferedReader(
                  new InputStreamReader(
                      System.in, Charset.forName(System.getProperty("stdin.encoding", "UTF-8")))));
      for (String line; session.isOpen() && (line = queue.next()) != null; ) {
        session.execute(line.startsWith("\uFEFF") ? line.substring(1) : line);
      }
      return session.status();
    }
  }

  private static void converse(Opener opener, String greeting) throws IOException {
    try (Terminal terminal = TerminalBuilder.builder().system(true).dumb(true).build();
        Conversation session =
            opener.open(Optional.of(terminal), System.getenv("NO_COLOR") == null)) {
      LineReader reader =
          LineReaderBuilder.builder()
              .terminal(terminal)
              .parser(QuotingLine::parse)
              .completer(session.completer())
              .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
              .option(LineReader.Option.CASE_INSENSITIVE, true)
              .build();
      KeyModes modes = new KeyModes(reader, session::interrupt);
      try (Subscription _ = session.announce(reader::printAbove)) {
        session.execute("platform:list");
        reader.printAbove("\n" + greeting + " Type 'help', or Ctrl-D to leave.");
        loop(session, reader, modes);
      }
    }
  }

  private static void loop(Conversation session, LineReader reader, KeyModes modes) {
    while (session.isOpen()) {
      try {
        modes.forTyping();
        String line = reader.readLine("plinth> ");
        modes.forRunning();
        session.execute(line);
      } catch (UserInterruptException e) {
        // Ctrl-C drops the line. An interrupt of this thread comes the same way, and ends the
        // shell.
        if (Thread.currentThread().isInterrupted()) {
          return;
        }
      } catch (EndOfFileException | IOError e) {
        return;
      }
    }
  }
}
