package dev.plinth.internal.report;

import dev.plinth.Problem;
import dev.plinth.command.Json;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes problems as a SARIF 2.1.0 log, which CI systems show beside the lines at fault. */
public final class Sarif {
  private Sarif() {}

  /**
   * The log as JSON. It is made to be passed on, so the caller first leaves out what is
   * confidential; values of credential-like keys are masked here.
   *
   * @param tool the command that found the problems, such as {@code plinth config lint}
   * @param level {@code error}, {@code warning} or {@code note}
   * @param base files below this folder are named relative to it
   */
  public static String of(String tool, String level, Path base, List<Problem> problems) {
    List<Object> rules =
        problems.stream()
            .map(Problem::code)
            .distinct()
            .sorted()
            .<Object>map(code -> Map.of("id", code))
            .toList();
    List<Object> results = new ArrayList<>();
    for (Problem problem : problems) {
      // SARIF reserves single braces for placeholders.
      String text =
          Credentials.maskWithin(problem.sentence()).replace("{", "{{").replace("}", "}}");
      results.add(
          sorted(
              Map.of(
                  "ruleId", problem.code(),
                  "level", level,
                  "message", Map.of("text", text),
                  "locations", locations(problem, base))));
    }
    Object driver = sorted(Map.of("name", tool, "rules", rules));
    Object run = sorted(Map.of("tool", Map.of("driver", driver), "results", results));
    return Json.pretty(
            sorted(
                Map.of(
                    "$schema", "https://json.schemastore.org/sarif-2.1.0.json",
                    "version", "2.1.0",
                    "runs", List.of(run))))
        + "\n";
  }

  private static List<Object> locations(Problem problem, Path base) {
    if (problem.file().isEmpty()) {
      return List.of();
    }
    URI file = base.resolve(problem.file()).toUri();
    Map<String, Object> place = new TreeMap<>();
    // A colon in the first segment of a relative reference would read as a scheme.
    URI relative = base.toUri().relativize(file);
    String uri =
        relative.equals(file) ? file.toASCIIString() : relative.toASCIIString().replace(":", "%3A");
    place.put("artifactLocation", Map.of("uri", uri));
    if (problem.line() > 0) {
      place.put("region", Map.of("startLine", problem.line()));
    }
    return List.of(Map.of("physicalLocation", place));
  }

  /** The order of {@link Map#of} changes from run to run, and a report should not. */
  private static Object sorted(Map<String, Object> fields) {
    return new TreeMap<>(fields);
  }
}
