package dev.plinth.blueprint.diff;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.review.Declaration;
import dev.plinth.blueprint.review.EditorNames;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.blueprint.source.GraphSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares two versions of a Blueprint. Graphs, nodes and variables are matched by GUID, and pins
 * by name.
 */
public final class Comparison {
  private Comparison() {}

  public static Difference between(Outline before, Outline after) {
    List<Difference.Graph> graphs = new ArrayList<>();
    // Pasted text has the name of its file, which says nothing of the graph.
    boolean lone =
        before.graphs().size() == 1
            && after.graphs().size() == 1
            && after.graphs().getFirst().guid().isEmpty();
    for (Pairing.Pair<GraphSource> pair :
        Pairing.of(
            before.graphs(),
            after.graphs(),
            List.of(
                graph -> graph.guid() + " " + graph.name(),
                GraphSource::guid,
                GraphSource::name,
                _ -> lone ? "lone" : ""))) {
      Difference.Graph graph = new Difference.Graph(pair.before(), pair.after());
      compareNodes(graph, before.names(), after.names());
      if (!graph.nodes.isEmpty() || (!graph.formerName.isEmpty() && !lone)) {
        graphs.add(graph);
      }
    }
    List<Difference.Item> declarations = new ArrayList<>();
    for (Pairing.Pair<Declaration> pair :
        Pairing.of(
            before.declarations(),
            after.declarations(),
            List.of(
                each -> each.guid().isEmpty() ? "" : each.section() + each.guid(),
                each -> each.section() + each.name()))) {
      List<Difference.Detail> details = details(facts(pair.before()), facts(pair.after()));
      Declaration latest = pair.latest();
      if (!details.isEmpty()) {
        declarations.add(
            new Difference.Item(
                Change.of(pair.before(), pair.after()),
                latest.section().toString(),
                latest.name(),
                latest.guid(),
                details));
      }
    }
    return new Difference(after.name(), details(facts(before), facts(after)), graphs, declarations);
  }

  private static void compareNodes(
      Difference.Graph graph, EditorNames oldNames, EditorNames newNames) {
    GraphSource none = new GraphSource("", "", "", List.of());
    GraphSource before = requireNonNullElse(graph.before, none);
    GraphSource after = requireNonNullElse(graph.after, none);
    // Copies of a node can share its GUID, and then the name tells them apart.
    List<Pairing.Pair<TextObject>> pairs =
        Pairing.of(
            before.nodes(),
            after.nodes(),
            List.of(
                node -> node.text("NodeGuid") + " " + node.name(), node -> node.text("NodeGuid")));
    Map<TextObject, Integer> numbers = new HashMap<>();
    for (int i = 0; i < pairs.size(); i++) {
      for (TextObject node : versions(pairs.get(i))) {
        numbers.put(node, i);
      }
    }
    NodeFacts then = new NodeFacts(before, oldNames, numbers);
    NodeFacts now = new NodeFacts(after, newNames, numbers);
    for (Pairing.Pair<TextObject> pair : pairs) {
      TextObject old = pair.before();
      TextObject node = pair.after();
      List<Difference.Detail> details =
          details(old == null ? Map.of() : then.of(old), node == null ? Map.of() : now.of(node));
      if (!details.isEmpty()) {
        TextObject latest = pair.latest();
        Difference.Item item =
            new Difference.Item(
                Change.of(old, node),
                latest.kind(),
                now.title(latest),
                latest.text("NodeGuid"),
                details);
        graph.nodes.add(item);
        versions(pair).forEach(version -> graph.marks.put(version, item));
      }
    }
    graph.nodes.sort(Comparator.comparing(Difference.Item::change));
  }

  private static List<TextObject> versions(Pairing.Pair<TextObject> pair) {
    return Stream.concat(Stream.ofNullable(pair.before()), Stream.ofNullable(pair.after()))
        .toList();
  }

  private static Map<String, NodeFacts.Fact> facts(Outline outline) {
    Map<String, String> values = new LinkedHashMap<>();
    values.put("kind", outline.kind());
    values.put("parent", outline.parent());
    values.put("interfaces", outline.interfaces().stream().sorted().collect(joining(", ")));
    return plain(values);
  }

  private static Map<String, NodeFacts.Fact> facts(@Nullable Declaration declared) {
    Map<String, String> values = new LinkedHashMap<>();
    if (declared != null) {
      values.put("name", declared.name());
      values.put("type", declared.type());
      values.put("value", declared.value());
      declared
          .settings()
          .forEach((key, value) -> values.put(values.containsKey(key) ? "." + key : key, value));
    }
    return plain(values);
  }

  private static Map<String, NodeFacts.Fact> plain(Map<String, String> values) {
    Map<String, NodeFacts.Fact> facts = new LinkedHashMap<>();
    values.forEach((key, value) -> facts.put(key, NodeFacts.Fact.of(value)));
    return facts;
  }

  private static List<Difference.Detail> details(
      Map<String, NodeFacts.Fact> before, Map<String, NodeFacts.Fact> after) {
    Set<String> keys = new LinkedHashSet<>(after.keySet());
    keys.addAll(before.keySet());
    NodeFacts.Fact absent = NodeFacts.Fact.of("");
    List<Difference.Detail> details = new ArrayList<>();
    for (String key : keys) {
      NodeFacts.Fact old = before.getOrDefault(key, absent);
      NodeFacts.Fact now = after.getOrDefault(key, absent);
      if (!old.identity().equals(now.identity())) {
        details.add(new Difference.Detail(key, old.shown(), now.shown()));
      }
    }
    return details;
  }
}
