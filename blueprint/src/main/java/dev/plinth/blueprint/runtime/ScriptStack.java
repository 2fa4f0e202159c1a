package dev.plinth.blueprint.runtime;

import static java.util.stream.Collectors.joining;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.blueprint.statement.Statement;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Reads the script's stack from the JVM's, so that running script keeps none of its own. */
final class ScriptStack {
  private static final int SHOWN = 12;

  private ScriptStack() {}

  /** The problem, at the node that runs now. */
  static Problem locate(Problem problem, Collection<ClassVersion> classes) {
    return StackWalker.getInstance()
        .walk(
            frames ->
                sites(frames.map(StackWalker.StackFrame::toStackTraceElement), classes).findFirst())
        .map(
            site ->
                new Problem(
                    problem.code(),
                    site.at().file(),
                    site.at().line(),
                    site.at().node() + ": " + problem.cause(),
                    problem.mend()))
        .orElse(problem);
  }

  static boolean isOutside(Throwable thrown, Collection<ClassVersion> classes) {
    return sites(Arrays.stream(thrown.getStackTrace()), classes).findAny().isEmpty();
  }

  /** What stopped a script, as text that pins no class. */
  static Problem explain(Throwable thrown, Collection<ClassVersion> classes) {
    Problem problem =
        thrown instanceof PlinthException stop
            ? stop.problem()
            : Problem.of("blueprint-threw", "a function threw " + thrown, "");
    List<LoadedCode.Site> sites = sites(Arrays.stream(thrown.getStackTrace()), classes).toList();
    if (sites.isEmpty()) {
      return problem;
    }
    String stack = sites.stream().limit(SHOWN).map(site -> "\n  at " + site).collect(joining());
    String more = sites.size() > SHOWN ? "\n  and " + (sites.size() - SHOWN) + " more" : "";
    Statement.At at = sites.getFirst().at();
    return new Problem(problem.code(), at.file(), at.line(), problem.sentence() + stack + more, "");
  }

  private static Stream<LoadedCode.Site> sites(
      Stream<StackTraceElement> frames, Collection<ClassVersion> classes) {
    return frames
        .filter(frame -> "blueprint".equals(frame.getClassLoaderName()))
        .flatMap(
            frame ->
                classes.stream().flatMap(version -> version.code().site(frame).stream()).limit(1));
  }
}
