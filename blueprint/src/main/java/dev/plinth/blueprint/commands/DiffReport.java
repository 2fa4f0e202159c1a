package dev.plinth.blueprint.commands;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.plinth.Problem;
import dev.plinth.blueprint.diff.Change;
import dev.plinth.blueprint.diff.DifferenceText;
import dev.plinth.blueprint.drawing.DiffDrawings;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.command.Table;
import dev.plinth.internal.Folders;
import dev.plinth.internal.report.Markdown;
import dev.plinth.internal.report.ReportAudience;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BinaryOperator;

/** Writes what {@code blueprint diff} found, for a terminal or for a pull request. */
final class DiffReport {
  private static final String SAME = "No Blueprint differs. Other assets are not compared.";
  private static final String INCOMPLETE = "Some files or values could not be compared.";

  /** GitHub takes a comment of 65,536 characters. */
  private static final int MAX_COMMENT = 60_000;

  private static final int MOST_UNREAD = 20;

  private DiffReport() {}

  static String text(List<DiffScriptCommand.Compared> all, boolean complete) {
    StringJoiner text = new StringJoiner("\n\n");
    for (DiffScriptCommand.Compared each : all) {
      text.add(
          (Table.printable(each.path() + ": " + heading(each, each.formerPath()))
                  + "\n"
                  + body(each, (_, value) -> value))
              .strip());
    }
    return all.isEmpty() ? (complete ? SAME : INCOMPLETE) : text.toString();
  }

  static String markdown(
      List<DiffScriptCommand.Compared> all, List<Problem> unread, ReportAudience audience) {
    StringBuilder page = new StringBuilder("### Blueprints\n\n");
    page.append(!unread.isEmpty() ? "**" + INCOMPLETE + "**\n\n" : all.isEmpty() ? SAME : "");
    unread.stream()
        .filter(problem -> !audience.restricts(problem.file()) && !audience.forbids(problem.file()))
        .map(
            problem ->
                code(audience.shown("", Folders.name(Path.of(problem.file()))))
                    + " ("
                    + problem.code()
                    + ")\n\n")
        .distinct()
        .limit(MOST_UNREAD)
        .forEach(page::append);
    int left = all.size();
    for (DiffScriptCommand.Compared each : all) {
      if (page.length() > MAX_COMMENT) {
        return page + "And " + left + " more, which do not fit here.\n";
      }
      left--;
      page.append(code(audience.shown("", each.path())))
          .append(": ")
          .append(
              heading(
                  each,
                  each.formerPath().isEmpty() ? "" : code(audience.shown("", each.formerPath()))))
          .append("\n\n");
      String body = body(each, audience::shown);
      String fence = Markdown.ticks(body, 3);
      if (page.length() + body.length() > MAX_COMMENT) {
        page.append("Its lines do not fit here.\n\n");
      } else if (!body.isEmpty()) {
        // Markdown colours a line of a diff that starts with an exclamation mark.
        page.append(fence)
            .append("diff\n")
            .append(body.replaceAll("(?m)^~", "!"))
            .append('\n')
            .append(fence)
            .append("\n\n");
      }
    }
    return page.toString();
  }

  static DiffDrawings drawings(
      List<DiffScriptCommand.Compared> all,
      Map<DiffScriptCommand.Compared, List<Outline>> versions,
      boolean complete,
      ReportAudience audience) {
    List<DiffDrawings.Versions> files = new ArrayList<>();
    for (DiffScriptCommand.Compared each : all) {
      List<Outline> two = requireNonNull(versions.get(each));
      files.add(
          new DiffDrawings.Versions(
              each.path(),
              heading(each, each.formerPath()),
              two.getFirst(),
              two.getLast(),
              each.difference()));
    }
    return new DiffDrawings(
        files, !complete ? INCOMPLETE : all.isEmpty() ? SAME : "", audience::shown);
  }

  private static String heading(DiffScriptCommand.Compared each, String formerPath) {
    if (each.change() != Change.CHANGED) {
      return each.change()
          + (each.change() == Change.ADDED && each.difference().nodes(Change.ADDED) > 0
              ? ", with " + each.difference().nodes(Change.ADDED) + " nodes"
              : "");
    }
    return formerPath.isEmpty()
        ? each.summary()
        : "moved from " + formerPath + (each.summary().isEmpty() ? "" : "; " + each.summary());
  }

  /** The nodes of a whole new Blueprint are better read with {@code blueprint show}. */
  private static String body(DiffScriptCommand.Compared each, BinaryOperator<String> shown) {
    List<String> lines =
        each.change() == Change.REMOVED
            ? List.of()
            : DifferenceText.lines(each.difference(), shown);
    return lines.stream()
        .filter(line -> each.change() == Change.CHANGED || !line.startsWith("+  "))
        .collect(joining("\n"));
  }

  private static String code(String text) {
    String ticks = Markdown.ticks(text, 1);
    return ticks + " " + Table.printable(text) + " " + ticks;
  }
}
