package dev.plinth.blueprint;

import dev.plinth.Problem;

/**
 * A finding of the compiler.
 *
 * @param severity {@code error} or {@code warning}
 * @param node the name of the node at fault, or empty
 * @param pin the name of the pin at fault, or empty
 */
public record Diagnostic(
    String severity, String code, String file, int line, String node, String pin, String message) {
  /** An error that belongs to no node. */
  public static Diagnostic of(Problem problem) {
    return new Diagnostic(
        "error", problem.code(), problem.file(), problem.line(), "", "", problem.sentence());
  }

  /**
   * Whether it is an error. The class still loads if all that a node lacks is Unreal's world,
   * another class or a line of the ini; script stops when it reaches that node.
   */
  public boolean isError() {
    return severity.equals("error");
  }

  /** The same finding, as a warning. */
  public Diagnostic asWarning() {
    return new Diagnostic("warning", code, file, line, node, pin, message);
  }

  /** The finding as a problem whose cause names the node and the pin. */
  public Problem problem() {
    String place = node.isEmpty() ? "" : pin.isEmpty() ? node + ": " : node + ", pin " + pin + ": ";
    return new Problem(code, file, line, place + message, "");
  }
}
