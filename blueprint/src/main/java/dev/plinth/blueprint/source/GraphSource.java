package dev.plinth.blueprint.source;

import dev.plinth.blueprint.graph.TextObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The nodes of one graph, as they were parsed.
 *
 * @param guid what tracks it through a rename, or empty
 */
public record GraphSource(String name, String guid, String file, List<TextObject> nodes) {
  private static final Pattern FOREIGN =
      Pattern.compile(
          "^(AnimGraphNode|AnimState|K2Node_(AnimGetter|TransitionRuleGetter)|RigVM|ControlRig|MaterialGraph|Niagara|BehaviorTree|SoundCue|Metasound|PCGEditor|EnvironmentQuery)");

  /**
   * The graph that an {@code EdGraph} object holds. Deleted nodes linger there, so only listed ones
   * count.
   */
  public static GraphSource of(TextObject graph, String file) {
    return new GraphSource(graph.name(), graph.text("GraphGuid"), file, graph.listed("Nodes"));
  }

  /**
   * The node that shows this to be a graph of another kind: animation, a rig or a material, say.
   */
  public Optional<TextObject> foreignNode() {
    List<TextObject> drawn =
        nodes.stream().filter(node -> !node.kind().endsWith("Comment")).toList();
    boolean script = drawn.stream().anyMatch(node -> node.kind().contains("K2Node"));
    return drawn.stream()
        .filter(node -> FOREIGN.matcher(node.kind()).find() || (!script && node.pins().isEmpty()))
        .findFirst();
  }

  /** The graphs, each followed by those that are collapsed into its nodes. */
  public static List<GraphSource> withInner(List<GraphSource> graphs) {
    List<GraphSource> all = new ArrayList<>();
    for (GraphSource graph : graphs) {
      all.add(graph);
      for (TextObject node : graph.nodes) {
        for (TextObject inner : node.children()) {
          if (!inner.all("Nodes").isEmpty()) {
            all.addAll(withInner(List.of(of(inner, graph.file))));
          }
        }
      }
    }
    return all;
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
