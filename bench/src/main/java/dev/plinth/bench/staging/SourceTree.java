package dev.plinth.bench.staging;

import dev.plinth.bench.Program;
import dev.plinth.bench.Report;
import dev.plinth.bench.Timing;
import dev.plinth.internal.Folders;
import dev.plinth.internal.catalog.PlatformCatalog;
import dev.plinth.internal.catalog.StandIns;
import dev.plinth.paths.Directories;
import dev.plinth.testing.Checkout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The audit of a large tree of source for every console, against ripgrep with the same terms. */
final class SourceTree {
  private static final int COPIES = 5;

  private SourceTree() {}

  static void race(Report report, Path work) throws Exception {
    Path tree = work.resolve("source");
    Path sources = Path.of(System.getProperty("java.home"), "lib", "src.zip");
    for (int copy = 0; copy < COPIES; copy++) {
      Program.of(
              "unzip", "-q", sources, "-d", Files.createDirectories(tree.resolve("Source" + copy)))
          .run();
    }
    Files.writeString(tree.resolve("Game.uproject"), "{}");
    Files.writeString(tree.resolve("planted.cpp"), "#if PLATFORM_PS5\n");
    PlatformCatalog consoles =
        new PlatformCatalog(
            StandIns.read(
                Directories.of(
                    Map.of(
                            Directories.HOME,
                            Checkout.installation().toString(),
                            Directories.PROJECT,
                            tree.toString())
                        ::get)));
    Path terms = Files.write(work.resolve("terms"), consoles.termsHiddenFrom(List.of()).keySet());
    Program audit = Program.plinth("audit", tree).expecting(1);
    double[] times =
        Timing.millis(
            1,
            3,
            StagingSuite.saying(audit::output, "planted.cpp:1"),
            StagingSuite.saying(
                Program.of("rg", "-uuu", "-iFn", "-f", terms, tree)::output, "planted.cpp:1"));
    long files;
    try (Stream<Path> all = Files.walk(tree)) {
      files = all.filter(Files::isRegularFile).count();
    }
    report.faster(
        "Audit %,d source files for %d terms".formatted(files, Files.readAllLines(terms).size()),
        Report.Cost.millis(times[0]),
        "`rg -uuu -iF`",
        Report.Cost.millis(times[1]),
        1);
    report.figure("Peak memory of the source's audit", audit.peakMemory());
    Folders.delete(tree);
  }
}
