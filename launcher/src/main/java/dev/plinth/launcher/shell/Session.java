package dev.plinth.launcher.shell;

import dev.plinth.Engine;
import dev.plinth.command.Table;
import dev.plinth.launcher.framework.EmbeddedFelix;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.Objects;
import org.apache.felix.gogo.runtime.CommandNotFoundException;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.command.CommandSession;
import org.apache.felix.service.command.Converter;

/** One Gogo session with Plinth's commands in it. */
final class Session implements AutoCloseable {
  final CommandSession gogo;
  private final EmbeddedFelix felix;
  private final ShellFunctions functions;
  private final PrintStream out;
  private final PrintStream err;

  Session(Engine engine, EmbeddedFelix felix, InputStream in, OutputStream out, OutputStream err) {
    this.felix = felix;
    this.out = new PrintStream(out, true, charset());
    this.err = new PrintStream(err, true, charset());
    CommandProcessor processor = felix.service(CommandProcessor.class);
    gogo = processor.createSession(in, this.out, this.err);
    gogo.put("SCOPE", "plinth:gogo:felix:*");
    functions = new ShellFunctions(engine, felix.launcherContext(), processor);
  }

  /** Runs the lines of standard input, each as soon as it arrives. */
  static int runPiped(Engine engine, EmbeddedFelix felix) throws IOException {
    BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, charset()));
    try (Session session =
        new Session(
            engine,
            felix,
            InputStream.nullInputStream(),
            StandardStreams.out(),
            StandardStreams.err())) {
      // Reading cannot be interrupted, so Ctrl-C would otherwise wait for the next line.
      LineQueue queue = new LineQueue(lines);
      session.dropColours();
      for (String line; session.isOpen() && (line = queue.next()) != null; ) {
        session.execute(line.startsWith("\uFEFF") ? line.substring(1) : line);
      }
      return session.status();
    }
  }

  /**
   * Gogo's tools take the end of every pipeline for a terminal. An empty palette keeps them plain.
   */
  void dropColours() {
    gogo.put("GREP_COLORS", "no=0");
    gogo.put("LS_COLORS", "no=0");
  }

  boolean isOpen() {
    return felix.isActive() && !functions.exited && !out.checkError();
  }

  int status() {
    return functions.status;
  }

  void execute(String line) {
    if (line.isBlank() || line.stripLeading().startsWith("#")) {
      return;
    }
    functions.refresh();
    functions.begin();
    try {
      Object result = gogo.execute(Literals.protect(line, functions::isOurs));
      if (result != null && !Boolean.FALSE.equals(gogo.get(".Gogo.format"))) {
        out.println(gogo.format(result, Converter.INSPECT));
      }
    } catch (CommandNotFoundException e) {
      fail(
          "'" + e.getCommand() + "' is no command; " + functions.mend(e.getCommand()) + " [usage]");
    } catch (InterruptedException e) {
      functions.status = 130;
    } catch (Exception e) {
      fail(Objects.toString(e.getMessage(), e.toString()) + " [shell]");
    }
  }

  @Override
  public void close() {
    if (felix.isActive()) {
      functions.close();
      gogo.close();
    }
  }

  private void fail(String message) {
    err.println("error: " + Table.printable(message));
    functions.status = 2;
  }

  static Charset charset() {
    return Charset.forName(System.getProperty("stdout.encoding", "UTF-8"));
  }
}
