package dev.plinth.blueprint.node;

import dev.plinth.blueprint.graph.Node;
import java.util.Set;
import org.osgi.annotation.versioning.ConsumerType;

/** Turns a kind of node into statements. One object serves every compile. */
@ConsumerType
public interface NodeHandler {
  /** The node classes that it compiles. */
  Set<String> kinds();

  /**
   * Emits what happens when the node runs. It is called once for each use of a pure node, and for
   * each way into an impure one. A chain ends where the handler emits no jump.
   *
   * @throws dev.plinth.blueprint.graph.NodeError if the node cannot be compiled
   */
  void compile(Node node, Emitter out);
}
