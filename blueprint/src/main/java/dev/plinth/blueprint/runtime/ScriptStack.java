package dev.plinth.blueprint.runtime;

import static java.util.stream.Collectors.joining;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.blueprint.World;
import dev.plinth.blueprint.statement.Statement;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the script's stack from the JVM's, so that running script keeps none of its own. */
public final class ScriptStack {
  private static final int SHOWN = 12;
  private static final String FRAME = "\n  at ";
  private static final Set<String> STOPS =
      Set.of("blueprint-runaway", "blueprint-recursion", "blueprint-threw");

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

  /** The calls that run now, the innermost first, a line each. */
  public static String describe(World world) {
    Stream<StackTraceElement> frames = Stream.of(new Throwable().getStackTrace());
    return sites(frames, ((LiveWorld) world).classes.versions())
        .map(site -> "at " + site)
        .collect(joining("\n"));
  }

  /** Whether a problem tells of script that was stopped. */
  public static boolean isStop(Problem problem) {
    return problem.cause().contains(FRAME) || STOPS.contains(problem.code());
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
    String stack = sites.stream().limit(SHOWN).map(site -> FRAME + site).collect(joining());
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
