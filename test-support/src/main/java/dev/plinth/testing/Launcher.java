package dev.plinth.testing;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs the real {@code plinth} script, or any other program, as a process. */
public final class Launcher {
  private final List<String> prefix;
  private final Map<String, String> environment = new HashMap<>();
  private Path directory = Path.of("").toAbsolutePath();

  private Launcher(List<String> prefix) {
    this.prefix = prefix;
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put("PLINTH_CACHE_DIR", Checkout.top().resolve("distro/target/cache").toString());
  }

  /** The built installation, with these arguments before those of each run. */
  public static Launcher plinth(Object... arguments) {
    return plinthIn(Checkout.installation(), arguments);
  }

  /** Another installation, or a staged game, with these arguments before those of each run. */
  public static Launcher plinthIn(Path home, Object... arguments) {
    return of(
        home.resolve(File.separatorChar == '\\' ? "bin/plinth.cmd" : "bin/plinth"), arguments);
  }

  /** Any program, with these arguments before those of each run. */
  public static Launcher of(Object program, Object... arguments) {
    return new Launcher(joined(List.of(program.toString()), arguments));
  }

  /** Sets an environment variable; an empty value unsets it. */
  public Launcher env(String name, Object value) {
    environment.put(name, value.toString());
    return this;
  }

  /** Sets the working directory. */
  public Launcher in(Path directory) {
    this.directory = directory;
    return this;
  }

  /** Runs to the end with nothing on standard input. */
  public Outcome run(Object... arguments) throws Exception {
    return pipe("", arguments);
  }

  /** Runs to the end with this text on standard input. */
  public Outcome pipe(String input, Object... arguments) throws Exception {
    try (Running running = start(arguments)) {
      running.type(input);
      return running.finish();
    }
  }

  /** Starts the process and leaves it running. */
  public Running start(Object... arguments) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(joined(prefix, arguments));
    builder.environment().putAll(environment);
    builder.environment().values().removeIf(String::isEmpty);
    return new Running(builder.directory(directory.toFile()).start());
  }

  private static List<String> joined(List<String> first, Object... rest) {
    List<String> all = new ArrayList<>(first);
    for (Object argument : rest) {
      all.add(argument.toString());
    }
    return all;
  }
}
