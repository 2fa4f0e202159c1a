package dev.plinth.blueprint.node;

import dev.plinth.blueprint.graph.Node;
import java.util.Set;
import java.util.function.Function;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Rewrites a kind of node as other nodes, before any is compiled. One object serves every compile.
 */
@ConsumerType
public interface NodeExpansion {
  /** The node classes that it rewrites. */
  Set<String> kinds();

  /**
   * Rewrites a node by linking and replacing its pins.
   *
   * @param add makes a node of a kind, without pins, which is expanded in its turn
   * @return whether the original stays, and so needs a handler
   */
  boolean expand(Node node, Function<String, Node> add);
}
