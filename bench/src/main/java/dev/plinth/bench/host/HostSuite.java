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
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Whole processes, from their start until every platform is usable. */
public final class HostSuite implements Suite {
  private static final String UNSAFE = "--sun-misc-unsafe-memory-access=allow";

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
      startUp(report.on("%,d".formatted(count)), root, count);
    }
    Program list = Program.plinth("--root", work.resolve("n3"), "platform", "list");
    for (String option : List.of("--version", "--help")) {
      double[] times = Timing.millis(1, 15, Program.plinth(option), list);
      report
          .on("`" + option + "`")
          .faster("Answer", millis(times[0]), "`platform list`", millis(times[1]), 1);
    }
    new LiveHost(report, plugins, work).run();
    report.note(
        """
        Plinth's start is a whole `plinth platform list` process, script and clean-up included. A peer is timed to its ready line, with its
        cache in memory as Plinth's is. A tuned peer has Plinth's JVM flags and a start-up cache. The floor is a tuned bare Felix that only
        installs and starts each jar's manifest, through Connect. FileInstall polls every 10 ms. PF4J is no OSGi framework. A drop is
        a rename into a warm host, timed until a listener hears of the service.
        """);
    report.note(
        """
        Beyond the floor, Plinth starts its own bundles and picocli, and for each jar copies it, checks every entry, reads its descriptor,
        registers three services and deletes the copy again. Both cores are busy throughout, a quarter of it compiling, so only doing less
        would help. A third of a drop is that copy and check, and a third is Felix; FileInstall checks nothing.
        """);
  }

  private static void startUp(Report report, Path root, int count) throws Exception {
    Program plinth = Program.plinth("--root", root, "platform", "list");
    if (plinth.output().lines().filter(line -> line.contains(" active ")).count() != count) {
      throw new IllegalStateException("Plinth did not bring every platform up");
    }
    Path memory = Path.of("/dev/shm");
    Path caches =
        Files.createTempDirectory(Files.isWritable(memory) ? memory : root, "plinth-bench");
    try {
      String felix = classPath("bench", "org.apache.felix.framework");
      List<Object> scr = new ArrayList<>(List.of(root.resolve("deploy"), caches, count));
      scr.addAll(Program.jars(SCR_AND_FILEINSTALL));
      Program plain =
          Program.java(UNSAFE, "-cp", felix, FileInstallPeer.class.getName()).with(scr.toArray());
      String pf4j = classPath("bench", "pf4j", "slf4j-api", "slf4j-nop", "java-semver");
      String ready = count + " usable";
      double[] times =
          Timing.millis(
              1,
              count < 1000 ? 11 : 5,
              plinth,
              tuned(root, felix, ConnectFloor.class, root.resolve("Platforms"), caches)
                  .until(ready),
              plain.until(ready),
              tuned(root, felix, FileInstallPeer.class, scr.toArray()).until(ready),
              tuned(root, pf4j, Pf4jPeer.class, root.resolve("plugins")).until(ready));
      String what = "Start with so many platforms";
      Report.Cost cost = millis(times[0]);
      report.within(what, cost, "the floor", millis(times[1]), 1.2);
      report.faster(what, cost, "Felix + SCR + FileInstall", millis(times[2]), 3);
      report.beside(what, cost, "the same, tuned", millis(times[3]));
      report.beside(what, cost, "PF4J, tuned", millis(times[4]));
      if (count == 1000) {
        report.faster(what, cost, "Felix + SCR + FileInstall, tuned", millis(times[3]), 4);
        report.figure("Peak memory", plinth.peakMemory());
      }
    } finally {
      Folders.delete(caches);
    }
  }

  /** Its start-up cache is trained on the first and smallest run, as Plinth's is on a small one. */
  private static Program tuned(Path root, String classPath, Class<?> main, Object... arguments)
      throws Exception {
    Path aot = root.resolveSibling(main.getSimpleName() + ".aot");
    Program flags =
        Program.java(
            UNSAFE,
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-Xlog:disable",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-AOTReplayTraining",
            "-Djdk.reflect.useNativeAccessorOnly=true",
            "-cp",
            classPath);
    if (!Files.exists(aot)) {
      flags.with("-XX:AOTCacheOutput=" + aot, main.getName()).with(arguments).run();
    }
    return flags.with("-XX:AOTMode=on", "-XX:AOTCache=" + aot, main.getName()).with(arguments);
  }

  private static String classPath(String... jars) {
    return Program.jars(jars).stream()
        .map(Path::toString)
        .collect(Collectors.joining(File.pathSeparator));
  }
}
