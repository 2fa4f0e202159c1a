package dev.plinth.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.launcher.dispatch.Failures;
import java.io.BufferedOutputStream;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;

/** Does for {@code plinth.cmd} what the sh script does itself, and a batch file cannot. */
final class CmdScript {

  /** The system property by which that script says that it started this JVM. */
  static final String PROPERTY = "plinth.cmd";

  private CmdScript() {}

  /**
   * Sets up the standard streams and the start-up cache, and returns the arguments. They come in a
   * variable, since the JVM's own have been through the ANSI code page, which makes {@code ?} of
   * what it lacks.
   */
  @SuppressWarnings("SystemConsoleNull") // From JDK 25 it is null again without a terminal.
  static List<String> takeOver() {
    Console console = System.console();
    if (console != null
        && console.isTerminal()
        && System.getProperty("stderr.encoding").equals(System.getProperty("stdout.encoding"))) {
      System.setProperty("plinth.terminal", "true");
    }
    if (isRedirected("stdout.encoding")) {
      System.setOut(inUtf8("stdout.encoding", FileDescriptor.out));
    }
    if (isRedirected("stderr.encoding")) {
      System.setErr(inUtf8("stderr.encoding", FileDescriptor.err));
    }
    System.setProperty("stdin.encoding", UTF_8.name());
    List<String> arguments = CmdArguments.of(System.getenv().getOrDefault("PLINTH_ARGUMENTS", ""));
    String cache = System.getenv("plinth_cache");
    if (cache != null && arguments.equals(List.of("--warm-up"))) {
      System.exit(warmUp(new StartupCache(cache)));
    } else if (cache != null && System.getenv().getOrDefault("PLINTH_NO_CACHE", "").isEmpty()) {
      new StartupCache(cache).makeSoon();
    }
    return arguments;
  }

  private static int warmUp(StartupCache cache) {
    try {
      cache.make(true);
      return 0;
    } catch (IOException | InterruptedException e) {
      return Failures.report(e, new PrintWriter(System.err, true, System.err.charset()), false);
    }
  }

  /** For a console the JVM names that one's code page, and otherwise repeats the ANSI one. */
  private static boolean isRedirected(String encoding) {
    return System.getProperty(encoding).equals(System.getProperty("native.encoding"));
  }

  private static PrintStream inUtf8(String encoding, FileDescriptor stream) {
    System.setProperty(encoding, UTF_8.name());
    return new PrintStream(new BufferedOutputStream(new FileOutputStream(stream)), true, UTF_8);
  }
}
