package dev.plinth.blueprint;

import dev.plinth.PlinthException;
import dev.plinth.Problem;

/** A script was stopped. The problem's cause ends with the script's stack, innermost call first. */
public final class ScriptFault extends PlinthException {
  private static final long serialVersionUID = 1L;

  public ScriptFault(Problem problem) {
    super(problem);
  }
}
