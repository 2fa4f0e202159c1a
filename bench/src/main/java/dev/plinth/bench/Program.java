package dev.plinth.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.testing.Checkout;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A whole process to time. A run that ends with another status than the expected one throws. */
public record Program(List<String> command, int status) implements Timing.Work {
  /** The installation's {@code plinth} script. */
  public static Program plinth(Object... arguments) {
    return of(Checkout.installation().resolve("bin/plinth")).with(arguments);
  }

  /** The JVM that runs the benchmark. */
  public static Program java(Object... arguments) {
    return of(Path.of(System.getProperty("java.home"), "bin", "java")).with(arguments);
  }

  public static Program of(Object... command) {
    return new Program(List.of(), 0).with(command);
  }

  /** The jar that a class of this benchmark's class path comes from. */
  public static Path jarOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The jars of this benchmark's class path whose names start with these words, in that order. */
  public static List<Path> jars(String... starts) {
    List<Path> all =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(Path::of)
            .toList();
    return Stream.of(starts)
        .map(
            start ->
                all.stream()
                    .filter(jar -> String.valueOf(jar.getFileName()).startsWith(start))
                    .findFirst()
                    .orElseThrow())
        .toList();
  }

  public Program with(Object... arguments) {
    List<String> all = new ArrayList<>(command);
    Stream.of(arguments).forEach(argument -> all.add(argument.toString()));
    return new Program(all, status);
  }

  public Program expecting(int expected) {
    return new Program(command, expected);
  }

  @Override
  public void run() throws Exception {
    output();
  }

  /** Runs it, and returns standard output and standard error together. */
  public String output() throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != status) {
      throw new IllegalStateException(command + " exited " + process.exitValue() + ":\n" + output);
    }
    return output;
  }

  /** A run that counts only until a line is printed. The process is then killed. */
  public Timing.Work until(String ready) {
    return () -> {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      boolean seen = process.inputReader().lines().anyMatch(ready::equals);
      process.destroyForcibly();
      if (!seen) {
        throw new IllegalStateException(command + " never said " + ready);
      }
    };
  }

  /** The peak resident memory of one run, by GNU time. */
  public Report.Cost peakMemory() throws IOException, InterruptedException {
    Path time = Path.of("/usr/bin/time");
    if (!Files.isExecutable(time)) {
      throw new IllegalStateException("Install GNU time, which measures peak memory");
    }
    Path result = Files.createTempFile("plinth-bench", ".rss");
    try {
      of(time, "-f", "%M", "-o", result).with(command.toArray()).expecting(status).output();
      return new Report.Cost(
          Long.parseLong(Files.readAllLines(result).getLast()) * 1024 / 1e6, "MB");
    } finally {
      Files.delete(result);
    }
  }
}
