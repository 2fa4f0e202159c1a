package dev.plinth.blueprint.graph;

import dev.plinth.blueprint.Diagnostic;

/**
 * Thrown by a handler or an expansion that cannot compile its node. The compiler goes on with the
 * others.
 */
public final class NodeError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Diagnostic diagnostic;

  NodeError(Node node, String pin, String code, String message) {
    super(message, null, false, false);
    diagnostic =
        new Diagnostic(
            "error", code, node.file(), node.text().line(), node.text().place(), pin, message);
  }

  public Diagnostic diagnostic() {
    return diagnostic;
  }
}
