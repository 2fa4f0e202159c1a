package dev.plinth.internal.report;

import dev.plinth.Problem;
import dev.plinth.command.Json;
import java.io.File;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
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
   * @param base files below this folder are named relative to it, and it stands for no file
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
    Map<String, Integer> repeats = new HashMap<>();
    for (Problem problem : problems) {
      String text = Credentials.maskWithin(problem.sentence());
      String uri = uri(problem.file(), base);
      String fingerprint =
          Baseline.fingerprint(problem.code(), uri, text.replaceAll("\\b(line|byte) \\d+", ""));
      Object place =
          sorted(
              Map.of(
                  "artifactLocation",
                  Map.of("uri", uri),
                  "region",
                  Map.of("startLine", Math.max(1, problem.line()))));
      results.add(
          sorted(
              Map.of(
                  "ruleId", problem.code(),
                  "level", level,
                  // SARIF reserves single braces for placeholders.
                  "message", Map.of("text", text.replace("{", "{{").replace("}", "}}")),
                  "locations", List.of(Map.of("physicalLocation", place)),
                  "partialFingerprints",
                      Map.of(
                          "plinth/v1",
                          fingerprint + ":" + repeats.merge(fingerprint, 1, Integer::sum)))));
    }
    Object driver = sorted(Map.of("name", tool, "rules", rules));
    Object run = sorted(Map.of("tool", Map.of("driver", driver), "results", results));
    return Json.pretty(
            sorted(
                Map.of(
                    "$schema",
                    "https://json.schemastore.org/sarif-2.1.0.json",
                    "version",
                    "2.1.0",
                    "runs",
                    List.of(run))))
        + "\n";
  }

  /** Made from text, since a masked name is no path on every system. */
  private static String uri(String file, Path base) {
    String top = base.toString().replace(File.separatorChar, '/').replaceFirst("/?$", "/");
    String path = file.replace(File.separatorChar, '/');
    path = path.startsWith(top) ? path.substring(top.length()) : path;
    boolean absolute =
        path.startsWith("/") || (File.separatorChar != '/' && path.startsWith(":/", 1));
    try {
      String encoded =
          new URI(null, null, "/" + path.replaceFirst("^/+", ""), null).toASCIIString();
      // A colon in the first segment of a relative reference would read as a scheme.
      return absolute
          ? "file://" + encoded
          : path.isEmpty() ? "." : encoded.substring(1).replace(":", "%3A");
    } catch (URISyntaxException e) {
      throw new IllegalStateException("an absolute path is always a URI", e);
    }
  }

  /** The order of {@link Map#of} changes from run to run, and a report should not. */
  private static Object sorted(Map<String, Object> fields) {
    return new TreeMap<>(fields);
  }
}
