package dev.plinth.blueprint.drawing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.blueprint.source.GraphSource;
import dev.plinth.internal.assets.Asset;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The places in a Blueprint's page, and which of them a call, a macro or a collapsed node opens.
 */
final class Links {
  private static final Pattern GUID = Pattern.compile("\\p{XDigit}{32}");

  /** The name of each graph in an address, in the outline's order. */
  final List<String> views;

  private final String owner;
  private final Map<String, String> members = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<TextObject, String> byFirstNode = new HashMap<>();

  Links(Outline outline, Distinct names) {
    owner = outline.name();
    views = outline.graphs().stream().map(graph -> names.of(graph.name())).toList();
    for (int i = 0; i < views.size(); i++) {
      GraphSource graph = outline.graphs().get(i);
      String address = address(views.get(i));
      members.putIfAbsent(graph.name(), address);
      graph.nodes().stream().limit(1).forEach(node -> byFirstNode.put(node, address));
      Map<TextObject, String> keys = keys(graph);
      for (TextObject node : graph.nodes()) {
        if (node.kind().matches("K2Node_(CustomEvent|Event|FunctionEntry)")) {
          members.put(node.member(), address + "&node=" + keys.get(node));
        }
      }
    }
  }

  /** Gives names that differ, by numbering those that were given before. */
  static final class Distinct {
    private final Map<String, Integer> uses = new HashMap<>();

    String of(String name) {
      int nth = uses.merge(name, 1, Integer::sum);
      return nth == 1 ? name : of(name + "-" + nth);
    }
  }

  static String address(String view) {
    return "#view=" + URLEncoder.encode(view, UTF_8);
  }

  /** What names each node in an address. It outlasts edits where the node has a GUID. */
  static Map<TextObject, String> keys(GraphSource graph) {
    Distinct distinct = new Distinct();
    Map<TextObject, String> keys = new HashMap<>();
    for (TextObject node : graph.nodes()) {
      String guid = node.text("NodeGuid");
      keys.put(node, distinct.of(GUID.matcher(guid).matches() ? guid.substring(0, 6) : "node"));
    }
    return keys;
  }

  /** The address of what a node runs, or empty if that is not in this Blueprint. */
  String of(TextObject node) {
    for (TextObject inner : node.children()) {
      for (TextObject first : inner.listed("Nodes")) {
        return byFirstNode.getOrDefault(first, "");
      }
    }
    String macro = node.macro();
    if (!macro.isEmpty()) {
      boolean own = Asset.isOwn(macro) || !macro.contains("/") || macro.contains("." + owner + ":");
      return own ? members.getOrDefault(Fields.objectName(macro), "") : "";
    }
    String declarer = Fields.objectName(node.reference().raw("MemberParent"));
    boolean own =
        node.reference().flag("bSelfContext")
            || declarer.equals(owner)
            || declarer.equals(owner + "_C");
    return node.kind().equals("K2Node_CallFunction") && own
        ? members.getOrDefault(node.member(), "")
        : "";
  }
}
