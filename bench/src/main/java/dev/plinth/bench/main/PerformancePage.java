package dev.plinth.bench.main;

import dev.plinth.bench.Report;
import dev.plinth.bench.Row;
import dev.plinth.bench.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Rewrites one suite's section of the performance page, and keeps the others as they are. */
final class PerformancePage {
  private static final String INTRODUCTION =
      """
      # Performance

      `bench/run --write` measures everything and writes this page; `bench/run SUITE` runs one section.
      Plinth and its peer are timed in turns within one run, and each figure is a median unless it says
      otherwise. A row with many inputs gives their range, and a run prints each.
      Peak memory needs GNU `time`. Ratios carry over to other machines better than times do.
      """;

  private PerformancePage() {}

  static void write(Path page, List<Suite> suites, Suite measured, Report report)
      throws IOException {
    String old = Files.exists(page) ? Files.readString(page) : "";
    StringBuilder text = new StringBuilder(INTRODUCTION);
    for (Suite suite : suites) {
      String heading = "\n## " + suite.title() + "\n";
      int start = old.indexOf(heading);
      if (suite.name().equals(measured.name())) {
        text.append(heading).append(section(suite, report));
      } else if (start >= 0) {
        int end = old.indexOf("\n## ", start + 1);
        text.append(old, start, end < 0 ? old.length() : end);
      }
    }
    Files.writeString(page, text);
  }

  private static String section(Suite suite, Report report) {
    StringBuilder text = new StringBuilder();
    text.append(
        "\n`bench/run %s`, on %d %s cores with Java %s.\n\n"
            .formatted(
                suite.name(),
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.arch"),
                System.getProperty("java.version")));
    text.append("| What | Plinth | Beside | Ratio | Goal |\n|---|---|---|---|---|\n");
    for (Row measured : report.rows) {
      List<String> row = measured.cells();
      text.append("| ")
          .append(String.join(" | ", row.stream().map(cell -> cell.replace("|", "\\|")).toList()))
          .append(" |\n");
    }
    if (!report.figures.isEmpty()) {
      text.append('\n').append(String.join("\n", report.figures)).append('\n');
    }
    report.notes.forEach(note -> text.append('\n').append(note).append('\n'));
    return text.toString();
  }
}
