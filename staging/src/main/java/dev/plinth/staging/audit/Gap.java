package dev.plinth.staging.audit;

import dev.plinth.Problem;
import java.util.function.UnaryOperator;

/**
 * Something that could not be read, and so may hide anything.
 *
 * @param commit the commit that brought it, or empty outside a history
 * @param entries how many entries of an Unreal container it is, or 0 if that is not known
 * @param bytes how many bytes it takes in that container, or 0 elsewhere
 */
public record Gap(Problem problem, String commit, long entries, long bytes) {
  Gap(Problem problem) {
    this(problem, "", 0, 0);
  }

  Gap masked(UnaryOperator<String> mask) {
    return new Gap(Report.masked(problem, mask), commit, entries, bytes);
  }
}
