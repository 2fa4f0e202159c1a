package dev.plinth.blueprint.compile;

import dev.plinth.blueprint.Diagnostic;
import dev.plinth.internal.assets.Asset;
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
    // Nobody can mend an asset for Plinth's sake, so there every node at fault blocks only itself.
    return (CODES.contains(diagnostic.code()) || Asset.isNamed(diagnostic.file()))
        && !diagnostic.node().isEmpty();
  }
}
