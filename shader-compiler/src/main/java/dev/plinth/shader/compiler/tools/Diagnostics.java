package dev.plinth.shader.compiler.tools;

import dev.plinth.Problem;
import dev.plinth.shader.compiler.source.Includes;
import dev.plinth.shader.compiler.source.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads shaderc's log, and puts the user's files back in place of their numbers. */
final class Diagnostics {
  /** What shaderc is told of an include that failed, and repeats in its log. */
  static final String REFUSED = "plinth-refused";

  private static final String PREFIX = "plinth-file-";
  private static final Pattern LINE =
      Pattern.compile(
          "(?:"
              + PREFIX
              + "(\\d{1,9})|.*?)(?::(\\d{1,9}))?: (?:internal )?(error|warning): +(?:'' : +)?(.*)");

  private Diagnostics() {}

  static String nameOf(int file) {
    return PREFIX + file;
  }

  /** A name that a {@code #line} made up counts as the shader's. */
  static int numberOf(String name) {
    return name.startsWith(PREFIX) ? Integer.parseInt(name.substring(PREFIX.length())) : 0;
  }

  /** A problem whose file is a name in preprocessed text, at the user's file. */
  static Problem placed(Problem problem, Includes shader) {
    int file = problem.file().matches(PREFIX + "\\d{1,9}") ? numberOf(problem.file()) : 0;
    return problem.at(
        shader.file(file < shader.files().size() ? file : 0).origin(), problem.line());
  }

  /** The first error, without its place. */
  static String firstError(String log) {
    return log.lines()
        .map(LINE::matcher)
        .filter(parts -> parts.matches() && parts.group(3).equals("error"))
        .map(parts -> parts.group(4))
        .findFirst()
        .orElse(log)
        .strip()
        .replaceFirst("\\.$", "");
  }

  /** The warnings of a run that went well, or else its errors, of which there is at least one. */
  static List<Problem> of(String log, boolean good, Includes shader, Optional<Problem> refusal) {
    List<Problem> problems = new ArrayList<>();
    // The linker puts the name at fault on an indented line of its own.
    for (String line : log.replaceAll("\n +", " ").lines().toList()) {
      Matcher parts = LINE.matcher(line);
      if (parts.matches() && parts.group(3).equals("warning") == good) {
        List<SourceText> files = shader.files();
        int file = parts.group(1) == null ? 0 : Integer.parseInt(parts.group(1));
        String origin = files.get(file < files.size() ? file : 0).origin();
        int number = parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2));
        String message = parts.group(4).strip();
        if (refusal.isPresent() && message.contains(REFUSED)) {
          // The errors that follow come from the missing header.
          problems.add(
              refusal.get().file().isEmpty() ? refusal.get().at(origin, number) : refusal.get());
          break;
        } else if (problems.isEmpty() || !message.equals("compilation terminated")) {
          problems.add(
              new Problem(good ? "shader-warning" : "shader-error", origin, number, message, ""));
        }
      }
    }
    if (!good && problems.isEmpty()) {
      // An absent entry point is only a warning in the log.
      String cause = log.replaceAll(PREFIX + "\\d+: (warning: )?", "").strip();
      problems.add(new Problem("shader-error", shader.file(0).origin(), 0, cause, ""));
    }
    return problems;
  }
}
