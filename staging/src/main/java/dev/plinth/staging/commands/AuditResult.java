package dev.plinth.staging.commands;

import dev.plinth.command.Result;
import dev.plinth.command.Table;
import dev.plinth.staging.audit.Gap;
import dev.plinth.staging.audit.ListedEntry;
import dev.plinth.staging.audit.Report;
import java.util.ArrayList;
import java.util.List;

/** A masked report as text and as JSON. */
final class AuditResult {
  /** A gap among the findings. It has all their keys, so that a script can treat both alike. */
  record Unread(
      String file,
      String where,
      long line,
      long offset,
      String part,
      String term,
      String identifier,
      String text,
      String commit,
      String fingerprint,
      String code,
      long entries,
      long bytes) {}

  record Listed(List<ListedEntry> entries, List<Object> findings) {}

  private AuditResult() {}

  static Result of(Report report, boolean listed) {
    List<Object> rows = new ArrayList<>(report.findings());
    report.gaps().forEach(gap -> rows.add(row(gap)));
    return listed
        ? Result.of(
            new Listed(report.listing(), rows),
            () -> table(report.listing()) + MaskedOutput.lines(report))
        : Result.of(rows, () -> MaskedOutput.lines(report));
  }

  private static Unread row(Gap gap) {
    return new Unread(
        gap.problem().file(),
        "unread",
        0,
        0,
        "",
        "",
        "",
        gap.problem().cause(),
        gap.commit(),
        "",
        gap.problem().code(),
        gap.entries(),
        gap.bytes());
  }

  private static String table(List<ListedEntry> listing) {
    Table table = new Table("SIZE", "STORED", "METHOD", "STATE", "ENTRY");
    for (ListedEntry entry : listing) {
      String when = entry.commit().isEmpty() ? "" : " (commit " + entry.commit() + ")";
      table.row(entry.size(), entry.stored(), entry.method(), entry.state(), entry.file() + when);
    }
    return listing.isEmpty() ? "" : table + "\n";
  }
}
