package dev.plinth.bench.host;

import static dev.plinth.bench.Report.Cost.millis;

import dev.plinth.bench.Program;
import dev.plinth.bench.Report;
import dev.plinth.bench.Suite;
import dev.plinth.bench.Timing;
import dev.plinth.internal.Folders;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Whole processes, from their start until every platform is usable. */
public final class HostSuite implements Suite {
  static final String[] SCR_AND_FILEINSTALL = {
    "org.osgi.util.function",
    "org.osgi.util.promise",
    "org.osgi.service.component",
    "org.apache.felix.scr",
    "org.apache.felix.fileinstall"
  };

  @Override
  public String name() {
    return "host";
  }

  @Override
  public String title() {
    return "The host";
  }

  @Override
  public void run(Report report, Path work) throws Exception {
    Plugins plugins = new Plugins(1000);
    for (int count : List.of(3, 100, 1000)) {
      Path root = work.resolve("n" + count);
      plugins.write(root, count);
      startUp(report, root, count, work.resolve("pf4j.aot"));
    }
    new LiveHost(report, plugins, work).run();
    report.note(
        """
        Start-up times a whole `plinth platform list` process, script and clean-up included. Each plugin has
        one class, which only the marked row loads. The Felix peer has a 10 ms poll, default JVM settings and its cache in
        memory where Plinth's is, and halts without tidying. Tuned PF4J has C1, SerialGC and an AOT cache, as
        Plinth does, and must load a class to know what it extends. It is no OSGi framework: the gap at 1,000 is
        Felix writing a cache entry for each bundle and resolving it, and Plinth copying and validating each jar.
        The gap at 3 is Felix's own start. A drop is an atomic rename into a warm host, timed until a listener hears of the service. Its
        profile is flat: about a third goes to the copy and its validation, a third to Felix's install and
        resolve, and the rest to services and three changes of thread. FileInstall validates nothing.
        """);
  }

  private static void startUp(Report report, Path root, int count, Path aot) throws Exception {
    Program plinth = Program.plinth("--root", root, "platform", "list");
    Path memory = Path.of("/dev/shm");
    Path cache =
        Files.createTempDirectory(Files.isWritable(memory) ? memory : root, "plinth-bench");
    Program felix =
        Program.java(
                "--sun-misc-unsafe-memory-access=allow",
                "-cp",
                classPath("bench", "org.apache.felix.framework"),
                FileInstallPeer.class.getName())
            .with(root.resolve("deploy"), cache, count)
            .with(Program.jars(SCR_AND_FILEINSTALL).toArray());
    Object[] pf4jRun = {
      "-XX:+UseSerialGC",
      "-XX:TieredStopAtLevel=1",
      "-XX:-UsePerfData",
      "-Xlog:disable",
      "-cp",
      classPath("bench", "pf4j", "slf4j-api", "slf4j-nop", "java-semver"),
      Pf4jPeer.class.getName(),
      root.resolve("plugins")
    };
    if (!Files.exists(aot)) {
      Program.java("-XX:AOTCacheOutput=" + aot).with(pf4jRun).with("classes").run();
    }
    Program pf4j = Program.java("-XX:AOTMode=on", "-XX:AOTCache=" + aot).with(pf4jRun);
    try {
      require(
          plinth.output().lines().filter(line -> line.contains(" active ")).count() == count,
          "Plinth");
      require(felix.output().contains(count + " usable"), "Felix");
      require(pf4j.output().contains(count + " usable"), "PF4J");
      require(pf4j.with("classes").output().contains(count + " usable"), "PF4J");
      double[] times =
          Timing.millis(0, count < 1000 ? 9 : 3, plinth, felix, pf4j, pf4j.with("classes"));
      String what = "Start with %,d platforms".formatted(count);
      report.faster(what, millis(times[0]), "Felix + SCR + FileInstall", millis(times[1]), 3);
      if (count == 1000) {
        report.faster(what, millis(times[0]), "tuned PF4J", millis(times[2]), 1);
        report.faster(
            what, millis(times[0]), "tuned PF4J, loading each class", millis(times[3]), 1);
        report.figure("Peak memory with 1,000 platforms", plinth.peakMemory());
      } else {
        report.beside(what, millis(times[0]), "tuned PF4J", millis(times[2]));
      }
    } finally {
      Folders.delete(cache);
    }
  }

  private static String classPath(String... jars) {
    return Program.jars(jars).stream()
        .map(Path::toString)
        .collect(Collectors.joining(File.pathSeparator));
  }

  private static void require(boolean done, String who) {
    if (!done) {
      throw new IllegalStateException(who + " did not bring every plugin up");
    }
  }
}
