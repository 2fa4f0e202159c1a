package dev.plinth.bench.blueprint;

import static dev.plinth.bench.Report.Cost.millis;

import dev.plinth.bench.Program;
import dev.plinth.bench.Report;
import dev.plinth.bench.Suite;
import dev.plinth.bench.Timing;
import dev.plinth.testing.Checkout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/** Reading the corpus's Blueprint assets, as whole processes. */
public final class AssetsSuite implements Suite {
  private static final int BLUEPRINTS = 1000;

  @Override
  public String name() {
    return "assets";
  }

  @Override
  public String title() {
    return "Blueprint assets";
  }

  @Override
  public void run(Report report, Path work) throws Exception {
    Path corpus = Checkout.top().resolveSibling("shared/corpus/assets");
    if (!Files.isDirectory(corpus)) {
      report.note("This suite needs the shared corpus of assets beside the checkout.");
      return;
    }
    List<Path> real =
        Files.readAllLines(corpus.resolve("expected.tsv")).stream()
            .skip(1)
            .filter(row -> !row.startsWith("uasset-rs"))
            .map(row -> corpus.resolve(row.substring(0, row.indexOf('\t'))))
            .sorted(Comparator.comparingLong(file -> file.toFile().length()))
            .toList();
    Path content = work.resolve("Content");
    long bytes = 0;
    for (int i = 0; i < BLUEPRINTS; i++) {
      Path file = real.get(i % real.size());
      bytes +=
          Files.size(
              Files.copy(
                  file,
                  Files.createDirectories(content.resolve("Part" + i / 25))
                      .resolve(i + "_" + file.getFileName())));
    }
    Program list = Program.plinth("--project", work, "platform", "list");
    Program small =
        Program.of("env", "PLINTH_JAVA_OPTS=-Xmx256m")
            .with(Program.plinth("--project", work, "blueprint").command().toArray());
    for (String text : List.of("SetActorLocation", "PrintString", "e")) {
      Program find = small.with("find", text);
      double[] times = Timing.millis(1, 7, find, list, Program.of("grep", "-rc", text, content));
      String what = "`find` in 1,000 Blueprints";
      report
          .on("`" + text + "`")
          .within(what, millis(times[0]), "`platform list`", millis(times[1]), 10);
      report.on("`" + text + "`").beside(what, millis(times[0]), "`grep -c`", millis(times[2]));
    }
    report.figure("Peak memory of `find e`", small.with("find", "e").peakMemory());
    for (int percentile : List.of(50, 90, 100)) {
      Path file = real.get((real.size() - 1) * percentile / 100);
      double[] times =
          Timing.millis(
              2,
              15,
              Program.plinth("--project", work, "blueprint", "show", "--textconv", file),
              list);
      report
          .on(Files.size(file) / 1000 + " kB")
          .within(
              "`show` of one asset", millis(times[0]), "`platform list`", millis(times[1]), 1.5);
    }
    report.figure(
        "`check` of 1,000 Blueprints",
        millis(Timing.millis(0, 3, small.with("check", content))[0]));
    report.note(
        """
        The 1,000 files are the corpus's %d Blueprints of real projects over and over, %d MB in all, in the page cache. The heap is 256 MB. `find` reads
        the graphs only of an asset whose names hold the text, so `e`, which all do, is its worst case. The assets that are shown are the median,
        the ninth decile and the largest.

        Where `show` misses its goal, it loads a larger start-up cache than `platform list` does, and reads every node before the JIT has caught up.
        """
            .formatted(real.size(), bytes / 1_000_000));
  }
}
