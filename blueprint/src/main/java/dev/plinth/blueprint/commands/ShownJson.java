package dev.plinth.blueprint.commands;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;

import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.review.Declaration;
import dev.plinth.blueprint.review.EditorNames;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.blueprint.review.Wires;
import dev.plinth.blueprint.source.GraphSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What {@code blueprint show --json} prints. */
record ShownJson(
    String path,
    String form,
    String text,
    String name,
    String kind,
    String parent,
    List<String> interfaces,
    List<Graph> graphs,
    List<Declaration> variables,
    List<Declaration> declarations,
    List<String> unread) {

  record Graph(String name, String guid, List<Map<String, Object>> nodes) {}

  /** The other end of a wire. Its node is empty if that is not in the graph. */
  record Link(String node, String pin) {}

  record Pin(
      String name,
      String direction,
      String type,
      String value,
      boolean hidden,
      boolean orphaned,
      List<Link> links) {}

  static ShownJson of(Path path, String form, String text, Outline outline) {
    Map<Boolean, List<Declaration>> declared =
        outline.declarations().stream()
            .collect(partitioningBy(each -> each.section() == Declaration.Section.VARIABLE));
    List<Graph> graphs =
        outline.graphs().stream().map(graph -> graph(graph, outline.names())).toList();
    return new ShownJson(
        path.toString(),
        form,
        text,
        outline.name(),
        outline.kind(),
        outline.parent(),
        outline.interfaces(),
        graphs,
        requireNonNull(declared.get(true)),
        requireNonNull(declared.get(false)),
        outline.unread());
  }

  private static Graph graph(GraphSource graph, EditorNames names) {
    Wires wires = new Wires(graph);
    List<Map<String, Object>> nodes = new ArrayList<>();
    for (TextObject node : graph.nodes()) {
      // A map, since no component of a record can be named class.
      Map<String, Object> members = new LinkedHashMap<>();
      members.put("guid", id(node));
      members.put("class", node.kind());
      members.put("title", names.title(node));
      members.put("member", node.member());
      members.put("comment", node.text("NodeComment"));
      members.put("pins", node.pins().stream().map(pin -> pin(pin, wires)).toList());
      nodes.add(members);
    }
    return new Graph(graph.name(), graph.guid(), nodes);
  }

  private static Pin pin(PinText pin, Wires wires) {
    List<Link> links =
        pin.links().stream()
            .map(
                link ->
                    wires
                        .end(link)
                        .map(end -> new Link(id(end.node), end.pin.name()))
                        .orElse(new Link("", link)))
            .toList();
    return new Pin(
        pin.name(),
        pin.output() ? "output" : "input",
        pin.look().type(),
        pin.literal(),
        pin.hidden(),
        pin.orphaned(),
        links);
  }

  private static String id(TextObject node) {
    return node.text("NodeGuid").isEmpty() ? node.name() : node.text("NodeGuid");
  }
}
