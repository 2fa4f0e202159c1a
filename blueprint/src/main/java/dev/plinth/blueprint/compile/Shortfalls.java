package dev.plinth.blueprint.compile;

import dev.plinth.blueprint.Diagnostic;
import java.util.Set;

/**
 * The errors that say only that a node lacks something. It is a trap, and the rest of its class
 * runs.
 */
public final class Shortfalls {
  private static final Set<String> CODES =
      Set.of(
          "blueprint-unsupported",
          "blueprint-enum",
          "blueprint-text",
          "blueprint-class-absent",
          "blueprint-timeline",
          "blueprint-wildcard",
          "blueprint-graph-kind");

  private Shortfalls() {}

  public static boolean includes(Diagnostic diagnostic) {
    return CODES.contains(diagnostic.code()) && !diagnostic.node().isEmpty();
  }
}
