package dev.plinth.launcher.framework;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The folders, one for each user on a file system, in which runs make their own. */
final class RunBases {
  /** With less than this free, memory is not used. */
  static final long LEAST_ROOM = 8 << 20;

  private static final Path MEMORY = Path.of("/dev/shm");

  private RunBases() {}

  /** In memory, where the system offers that: it is faster, and a power cut leaves nothing. */
  static Optional<Path> memory() {
    return named() == null && MEMORY.isAbsolute() && Files.isWritable(MEMORY)
        ? Optional.of(usersIn(MEMORY))
        : Optional.empty();
  }

  static Path disk() {
    return usersIn(
        Path.of(Objects.requireNonNullElse(named(), System.getProperty("java.io.tmpdir"))));
  }

  /** Every place that a run may use, the preferred first. The last is for native code alone. */
  static List<Path> all() {
    List<Path> all = new ArrayList<>();
    memory().ifPresent(all::add);
    all.add(disk());
    String home =
        Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    if (Path.of(home).isAbsolute()) {
      all.add(usersIn(Path.of(home, ".cache/plinth/run")));
    }
    return all;
  }

  private static @Nullable String named() {
    return System.getenv("PLINTH_RUN_DIR");
  }

  private static Path usersIn(Path parent) {
    return parent.toAbsolutePath().resolve("plinth-" + user());
  }

  /** The JVM calls every user "?" who is not in the password file, as in many containers. */
  private static String user() {
    String name = System.getProperty("user.name");
    try {
      return name.equals("?")
          ? Files.getAttribute(Path.of("/proc/self"), "unix:uid").toString()
          : name;
    } catch (IOException | UnsupportedOperationException unknown) {
      return "_";
    }
  }
}
