package dev.plinth.blueprint.source;

import dev.plinth.blueprint.graph.TextObject;
import java.util.List;

/** The nodes of one graph, as they were parsed. */
public record GraphSource(String name, String file, List<TextObject> nodes) {
  /**
   * The graph that an {@code EdGraph} object holds. Deleted nodes linger there, so only listed ones
   * count.
   */
  public static GraphSource of(TextObject graph, String file) {
    return new GraphSource(graph.name(), file, graph.listed("Nodes"));
  }

  /** Whether tunnels bound it, so that it runs only where it is instanced. */
  public boolean isMacro() {
    return nodes.stream().anyMatch(node -> node.kind().equals("K2Node_Tunnel"))
        && nodes.stream()
            .noneMatch(
                node ->
                    node.kind().endsWith("Event") || node.kind().equals("K2Node_FunctionEntry"));
  }
}
