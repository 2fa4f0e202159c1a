package dev.plinth;

import org.jspecify.annotations.Nullable;

/** Wrong usage or unusable input. A command that throws it prints the problem and exits 2. */
public class PlinthException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Problem problem;

  public PlinthException(String code, String cause, String mend) {
    this(Problem.of(code, cause, mend));
  }

  public PlinthException(Problem problem) {
    this(problem, null);
  }

  public PlinthException(Problem problem, @Nullable Throwable cause) {
    super(problem.toString(), cause);
    this.problem = problem;
  }

  /** What is wrong, where, and how to mend it. */
  public Problem problem() {
    return problem;
  }
}
