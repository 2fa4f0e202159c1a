package dev.plinth.blueprint.drawing;

import static java.util.Objects.requireNonNull;

import dev.plinth.blueprint.diff.Change;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.review.Wires;
import dev.plinth.blueprint.source.GraphSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** One graph as SVG elements: its comment boxes at the back, then its wires, then its nodes. */
final class GraphDrawing {
  private static final int MARGIN = 56;

  final Markup markup = new Markup();
  final List<NodeShape> nodes = new ArrayList<>();
  final Map<TextObject, Box> places;

  private final List<Box> taken = new ArrayList<>();
  private final Map<TextObject, String> keys;
  private final Marks marks;

  /**
   * Draws a graph.
   *
   * @param links gives the address that a node leads to, or empty
   */
  GraphDrawing(
      GraphSource graph, Wording wording, Marks marks, Function<TextObject, String> links) {
    this.marks = marks;
    keys = Links.keys(graph);
    List<CommentBox> comments = new ArrayList<>();
    for (TextObject node : graph.nodes()) {
      if (CommentBox.is(node)) {
        comments.add(CommentBox.of(node, wording));
      } else {
        nodes.add(new NodeShape(node, wording, pin -> marks.changed(node, pin), Density.USUAL));
      }
    }
    Wires wires = new Wires(graph);
    places = Placement.of(nodes, comments, wires);
    tighten(wording);
    taken.addAll(places.values());
    // Where two still overlap, a marked one stays whole, and else the lower keeps its header.
    nodes.sort(
        Comparator.comparing((NodeShape shape) -> marks.of(shape.node).isPresent())
            .thenComparingInt(shape -> place(shape.node).y()));

    comments.sort(Comparator.comparingLong(box -> -(long) box.width() * box.height()));
    for (CommentBox comment : comments) {
      open(comment.node(), "comment", "Comment: " + comment.text());
      comment.draw(markup);
      close(comment.node());
    }
    new WireDrawing(nodes, places, wires).draw(markup, marks);
    for (NodeShape shape : nodes) {
      Box at = open(shape.node, shape.isDisabled() ? "disabled" : "live", shape.name);
      NodeDrawing drawing = new NodeDrawing(markup, shape, wording, marks);
      drawing.draw(links.apply(shape.node));
      Box bubble = drawing.bubble();
      taken.add(new Box(at.x(), at.y() + bubble.y(), bubble.width(), bubble.height()));
      close(shape.node);
    }
  }

  /** What it covers, with a margin. */
  Box bounds() {
    return taken.stream().reduce(Box::union).orElse(new Box(0, 0, 0, 0)).grown(MARGIN);
  }

  /** The editor's sizes are not stored, so a node that runs into another is set more closely. */
  private void tighten(Wording wording) {
    Crowding crowding =
        new Crowding(
            nodes.stream()
                .filter(shape -> !Wires.isReroute(shape.node))
                .map(shape -> place(shape.node))
                .toList());
    for (int i = 0; i < nodes.size(); i++) {
      TextObject node = nodes.get(i).node;
      Density density = Density.USUAL;
      while (density.canTighten() && crowding.isCrowded(place(node))) {
        density = density.tighter();
        NodeShape shape = new NodeShape(node, wording, pin -> marks.changed(node, pin), density);
        nodes.set(i, shape);
        places.put(node, new Box(place(node).x(), place(node).y(), shape.width, shape.height));
      }
    }
  }

  private Box place(TextObject node) {
    return requireNonNull(places.get(node));
  }

  private Box open(TextObject node, String style, String name) {
    Box at = place(node);
    markup.add("<g class='node $' role='group' aria-label='$' ", style, name);
    markup.add("data-key='$' data-box='$' ", keys.getOrDefault(node, ""), at);
    if (marks.number(node) >= 0) {
      markup.add("data-change='$' ", marks.number(node));
    }
    markup.add("transform='translate($ $)'>", at.x(), at.y());
    return at;
  }

  private void close(TextObject node) {
    marks.of(node).ifPresent(change -> mark(place(node), change));
    markup.add("</g>\n");
  }

  /** Each kind of change has its own outline and word, as well as its colour. */
  private void mark(Box at, Change change) {
    String words = change.sign() + " " + change;
    int width = Font.PLAIN.width(words);
    markup.add("<g class='mark $'>", change);
    markup.box("ring", new Box(0, 0, at.width(), at.height()).grown(4), 10);
    markup.box("tag", new Box(at.width() - width - 12, -13, width + 12, 16), 4);
    markup.words("said", at.width() - width - 6, -1, words, width);
    markup.add("</g>");
  }
}
