package dev.plinth.it.game;

import dev.plinth.testing.Launcher;
import dev.plinth.testing.Running;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What a running host holds after a full collection, seen from outside it. */
record Footprint(long loaders, long threads, long descriptors) {
  /**
   * The JDK and Felix start a few threads, and open a few jars, on first use, which may come late.
   * A leak would add one in each of hundreds of cycles.
   */
  private static final int STARTED_ONCE = 3;

  static Footprint of(Running host) throws Exception {
    long pid = host.process().pid();
    Launcher jcmd = Launcher.of(Path.of(System.getProperty("java.home"), "bin/jcmd"), pid);
    jcmd.run("GC.run").expect(0);
    String loaders = jcmd.run("VM.classloader_stats").expect(0).out();
    return new Footprint(
        loaders.lines().filter(line -> line.startsWith("0x")).count(),
        entries("/proc/" + pid + "/task"),
        entries("/proc/" + pid + "/fd"));
  }

  boolean isWithin(Footprint before) {
    return loaders <= before.loaders
        && threads - STARTED_ONCE <= before.threads
        && descriptors - STARTED_ONCE <= before.descriptors;
  }

  /** The footprint once it is no larger than an earlier one, or else the last that was seen. */
  static Footprint settling(Running host, Footprint before) throws Exception {
    Footprint now = of(host);
    for (int tries = 0; tries < 8 && !now.isWithin(before); tries++) {
      Thread.sleep(500);
      now = of(host);
    }
    return now;
  }

  private static long entries(String folder) throws Exception {
    try (Stream<Path> entries = Files.list(Path.of(folder))) {
      return entries.count();
    }
  }
}
