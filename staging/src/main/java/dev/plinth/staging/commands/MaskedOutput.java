package dev.plinth.staging.commands;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.command.Invocation;
import dev.plinth.command.Table;
import dev.plinth.internal.Printable;
import dev.plinth.internal.report.Credentials;
import dev.plinth.staging.audit.Finding;
import dev.plinth.staging.audit.Gap;
import dev.plinth.staging.audit.Ledger;
import dev.plinth.staging.audit.Report;
import dev.plinth.staging.output.FileSelection.Omission;
import dev.plinth.staging.secrets.Secrets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;

/** Says what a command has to say, with the terms masked unless they were asked for. */
final class MaskedOutput {
  private final Invocation invocation;
  private final boolean reveal;
  private Secrets secrets;

  MaskedOutput(Invocation invocation, Secrets secrets, boolean reveal) {
    this.invocation = invocation;
    this.reveal = reveal;
    this.secrets = secrets;
  }

  /** Masks more terms from now on. */
  void learn(Secrets more) {
    secrets = more;
  }

  /** Runs the body of a command. A failure names a path, which may hold a term. */
  <T> T guard(Callable<T> body) throws Exception {
    try {
      return body.call();
    } catch (PlinthException e) {
      throw new PlinthException(Report.masked(e.problem(), this::mask));
    } catch (IOException | UncheckedIOException e) {
      if (e instanceof ClosedByInterruptException
          || e.getCause() instanceof ClosedByInterruptException) {
        throw new InterruptedException();
      }
      throw new PlinthException("io", mask(e.toString()), "");
    }
  }

  String mask(String text) {
    return reveal ? text : secrets.maskPath(text);
  }

  List<Omission> mask(List<Omission> omissions) {
    return omissions.stream()
        .map(left -> new Omission(mask(left.path()), mask(left.reason())))
        .toList();
  }

  void warn(Problem problem) {
    invocation.warn(Table.printable(Report.masked(problem, this::mask).toString()));
  }

  /** Prints the gaps and the verdict on standard error, and gives the report fit to be shown. */
  Report tell(Report raw, int terms) {
    Report report =
        raw.masked(
            text -> Credentials.maskWithin(mask(text)),
            text -> Credentials.maskWithin(reveal ? text : secrets.mask(text)));
    for (Gap gap : report.gaps()) {
      invocation.err().println("error: " + Table.printable(gap.problem().toString()));
    }
    String found =
        (report.truncated() ? "more than " + Ledger.MOST : report.findings().size()) + " found";
    String verdict =
        switch (report.status()) {
          case 0 -> "clean";
          case 1 -> found;
          default -> "no verdict, with " + found + unread(report);
        };
    invocation
        .err()
        .printf(
            "Audited %s (%.1f MB, %d only as bytes)%s for %s%s: %s.%n",
            count(report.files(), "file"),
            report.bytes() / 1e6,
            report.opaque(),
            report.commits() == 0 ? "" : " and " + count(report.commits(), "commit"),
            count(terms, "term"),
            report.accepted() == 0 ? "" : ", with " + report.accepted() + " in the baseline",
            verdict);
    invocation.err().flush();
    return report;
  }

  /** The findings by identifier, the most common first. */
  static String lines(Report report) {
    Map<String, Set<String>> groups = new TreeMap<>();
    for (Finding found : report.findings()) {
      groups
          .computeIfAbsent(found.identifier(), _ -> new LinkedHashSet<>())
          .add(Printable.of(line(found)) + "\n");
    }
    return groups.entrySet().stream()
        .sorted(Comparator.comparingInt(group -> -group.getValue().size()))
        .map(
            group ->
                Printable.of(group.getKey())
                    + " ("
                    + group.getValue().size()
                    + ")\n"
                    + String.join("", group.getValue())
                    + "\n")
        .collect(Collectors.joining());
  }

  static String lines(List<Omission> omissions) {
    return omissions.stream()
        .map(left -> Table.printable("left out " + left.path() + ": " + left.reason()) + "\n")
        .collect(Collectors.joining());
  }

  static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  private static String unread(Report report) {
    long entries = report.gaps().stream().mapToLong(Gap::entries).sum();
    long bytes = report.gaps().stream().mapToLong(Gap::bytes).sum();
    return entries + bytes == 0
        ? ""
        : "; unread in containers: "
            + count(bytes, "byte")
            + (entries == 0 ? "" : ", " + entries + (entries == 1 ? " entry" : " entries"));
  }

  private static String line(Finding finding) {
    Problem problem = finding.problem();
    if (finding.line() == 0) {
      return problem.file() + ": " + problem.sentence();
    }
    String when = finding.commit().isEmpty() ? "" : " (commit " + finding.commit() + ")";
    return finding.file() + ":" + finding.line() + when + ": " + finding.text();
  }
}
