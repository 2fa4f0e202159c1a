package dev.plinth.engine.config.impact;

import dev.plinth.command.Table;
import dev.plinth.config.ConfigQuery;
import dev.plinth.engine.config.Builds;
import dev.plinth.engine.config.report.Comparison;
import dev.plinth.engine.config.report.Disclosure;
import dev.plinth.engine.config.report.ListDifference;
import dev.plinth.engine.config.report.Matrix;
import dev.plinth.engine.config.report.PlatformSets;
import dev.plinth.internal.report.Markdown;
import dev.plinth.platform.PlatformName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;

/**
 * Changes as text for a terminal, or as Markdown.
 *
 * @param platforms all that were compared
 */
public record ImpactText(
    ConfigQuery asked, List<PlatformName> platforms, Map<Impact.Reach, List<BuildChange>> changes) {
  public String plain() {
    List<String> blocks = new ArrayList<>();
    changes.forEach(
        (reach, list) ->
            blocks.add(
                Table.printable(
                        ("On " + where(reach) + " " + Builds.options(asked, reach.kind())).strip())
                    + ":\n"
                    + lines(list, (_, value) -> value).indent(2)));
    return blocks.isEmpty() ? "no value changes" : String.join("\n", blocks);
  }

  /**
   * A report. A user's text stands only in code, so none of it can become a link, a mention or
   * HTML.
   *
   * @param whole whether every changed file could be compared
   */
  public String markdown(Disclosure disclosure, boolean whole) {
    StringBuilder out = new StringBuilder("### Effective config\n\n");
    changes.forEach(
        (reach, list) -> {
          String options = Table.printable(Builds.options(asked, reach.kind()));
          String lines = lines(list, disclosure::shown);
          out.append("**On ").append(where(reach)).append("**");
          if (!options.isEmpty()) {
            out.append(" with ")
                .append(Markdown.ticks(options, 1))
                .append(' ')
                .append(options)
                .append(' ')
                .append(Markdown.ticks(options, 1));
          }
          out.append("\n\n")
              .append(Markdown.ticks(lines, 3))
              .append("diff\n")
              .append(lines)
              .append(Markdown.ticks(lines, 3))
              .append("\n\n");
        });
    out.append(changes.isEmpty() ? "No value changes on the platforms of this report.\n\n" : "");
    out.append(whole ? "" : "**Some changed files could not be compared.**\n\n");
    // Said always, so that the report does not tell whether there are any.
    return out.append(
            "Confidential platforms are left out unless they were named, and credentials are masked.\n")
        .toString();
  }

  private String where(Impact.Reach reach) {
    return PlatformSets.describe(reach.shared(), reach.platforms(), platforms);
  }

  private static String lines(List<BuildChange> list, BinaryOperator<String> shown) {
    Map<String, List<String>> sections = new LinkedHashMap<>();
    for (BuildChange change : list) {
      String heading =
          change.row().heading()
              + (change.profiles().isEmpty()
                  ? ""
                  : ", under " + String.join(", ", change.profiles()))
              + (change.exceptProfiles().isEmpty()
                  ? ""
                  : ", but not under " + String.join(", ", change.exceptProfiles()));
      sections
          .computeIfAbsent(heading, _ -> new ArrayList<>(List.of("  " + heading)))
          .addAll(lines(change.row(), shown));
    }
    return sections.values().stream()
        .flatMap(List::stream)
        .map(line -> Table.printable(line) + "\n")
        .collect(Collectors.joining());
  }

  /** Of a list, only the items that come or go; all of them if only the order changes. */
  private static List<String> lines(Matrix.Row row, BinaryOperator<String> shown) {
    ListDifference difference = ListDifference.of(row.of("from"), row.of("to"));
    List<String> lines = new ArrayList<>();
    for (String side : Comparison.SIDES) {
      boolean old = side.equals("from");
      String start = (old ? "- " : "+ ") + row.key();
      if (List.of().equals(row.values().get(side))) {
        lines.add(start + " (an empty list)");
      }
      for (String value :
          difference.isEmpty() ? row.of(side) : old ? difference.removed() : difference.added()) {
        lines.add(start + "=" + shown.apply(row.key(), value));
      }
    }
    int kept = row.of("to").size() - difference.added().size();
    if (kept > 0 && !difference.isEmpty()) {
      lines.add(
          "  (" + row.key() + " keeps " + kept + (kept == 1 ? " other item)" : " other items)"));
    }
    return lines;
  }
}
