package dev.plinth.launcher;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.plinth.internal.Folders;
import dev.plinth.internal.home.Home;
import dev.plinth.paths.AtomicFile;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Makes a start-up cache of the JVM for the scripts, which only name the file and use it. */
public final class StartupCache {

  /** A step that hung would keep the lock, and the installation's jars open, for good. */
  private static final Duration LONGEST_STEP = Duration.ofMinutes(10);

  private final Path home = Home.find();
  private final File launcher = home.resolve(Home.LAUNCHER).toFile();
  private final Path file;
  private final Path folder;
  private final String kind;

  StartupCache(String file) {
    this(file, "full");
  }

  private StartupCache(String file, String kind) {
    this.kind = kind;
    this.file = Path.of(file).toAbsolutePath();
    folder = this.file.resolveSibling("");
  }

  /**
   * Takes the cache's path and {@code query} or {@code full}. If another process is making it, it
   * waits only with a third argument.
   */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    new StartupCache(arguments[0], arguments[1]).make(arguments.length > 2);
  }

  /** Starts a process that makes it, if need be, and that outlives this one. */
  void makeSoon() {
    try {
      if (!isCurrent()) {
        java(Files.createDirectories(folder), List.of(), StartupCache.class, file.toString(), kind)
            .start();
      }
    } catch (IOException noPlace) {
      // Plinth then starts more slowly, and that is no reason to refuse a command.
    }
  }

  /** Makes it, if need be. */
  void make(boolean awaitOthers) throws IOException, InterruptedException {
    Path lock = Files.createDirectories(folder).resolve("training.lock");
    try (FileChannel turn = FileChannel.open(lock, CREATE, WRITE)) {
      if ((awaitOthers ? turn.lock() : turn.tryLock()) == null || isCurrent()) {
        return;
      }
      Path work = folder.resolve("training");
      Folders.delete(work);
      try {
        train(Folders.createPrivate(work));
      } finally {
        Folders.delete(work);
      }
    }
  }

  /** The JVM refuses a cache whose jars have other times, as they do after a copy. */
  private boolean isCurrent() {
    return file.toFile().isFile() && file.toFile().lastModified() == launcher.lastModified();
  }

  /** In two steps, since JDK 24 has no option that takes both. */
  private void train(Path work) throws IOException, InterruptedException {
    String root = Files.createDirectory(work.resolve("root")).toString();
    for (List<String> step :
        List.of(
            List.of("-XX:AOTMode=record", "-XX:AOTConfiguration=classes"),
            List.of(
                "-XX:AOTMode=create", "-XX:AOTConfiguration=classes", "-XX:AOTCache=new.aot"))) {
      ProcessBuilder process = java(work, step, Training.class, root, kind);
      process.environment().put("PLINTH_RUN_DIR", work.toString());
      Process running = process.start();
      running.getOutputStream().close();
      if (!running.waitFor(LONGEST_STEP) || running.exitValue() != 0) {
        running.destroyForcibly().waitFor();
        throw new IOException("the JVM could not make a start-up cache");
      }
    }
    for (Path old : Folders.list(folder)) {
      if (Folders.name(old).endsWith(".aot")) {
        // One that a running host has open stays until the next build.
        var _ = old.toFile().setWritable(true) && old.toFile().delete();
      }
    }
    AtomicFile.replace(
        file,
        draft ->
            Files.setLastModifiedTime(
                Files.move(work.resolve("new.aot"), draft),
                Files.getLastModifiedTime(launcher.toPath())));
  }

  private ProcessBuilder java(Path in, List<String> options, Class<?> main, String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("@" + home.resolve("lib/jvm.options"));
    // JDK 24 fails to write a cache in which these classes are linked.
    command.add(
        Runtime.version().feature() > 24
            ? "@" + home.resolve("lib/aot.options")
            : "-XX:-AOTClassLinking");
    command.add("-XX:TieredStopAtLevel=1");
    command.add("-Djdk.reflect.useNativeAccessorOnly=" + kind.equals("query"));
    command.addAll(options);
    command.addAll(List.of("-cp", launcher.toString(), main.getName()));
    command.addAll(List.of(arguments));
    ProcessBuilder process =
        new ProcessBuilder(command)
            .directory(in.toFile())
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD);
    process.environment().keySet().removeIf(name -> name.startsWith("PLINTH_"));
    return process;
  }
}
