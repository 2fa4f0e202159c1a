package dev.plinth.blueprint.drawing;

import dev.plinth.blueprint.graph.PinText;
import java.util.List;

/** Draws one node at the origin. */
record NodeDrawing(Markup out, NodeShape shape, Wording wording, Marks marks) {
  private static final int BUBBLE_WIDTH = 420;
  private static final int BUBBLE_LINES = 12;

  /**
   * Draws it.
   *
   * @param link where its header leads, or empty
   */
  void draw(String link) {
    if (shape.style == NodeShape.Style.REROUTE) {
      String colour =
          shape.rows.isEmpty() ? "#ffffff" : Colours.of(shape.rows.getFirst().shape().pin().type());
      out.add("<circle cx='$' cy='$' r='5' fill='$'/>", shape.width / 2, shape.height / 2, colour);
      return;
    }
    Box whole = new Box(0, 0, shape.width, shape.height);
    out.box("body", whole, shape.style == NodeShape.Style.GETTER ? 12 : 7);
    switch (shape.style) {
      case HEADED -> header(link);
      case GETTER -> tint(whole, 12);
      case SETTER -> {
        tint(new Box(0, 0, shape.width, 22), 7);
        centred("title", Font.TITLE, shape.title, 16);
      }
      default -> centred("sign", Font.SIGN, shape.title, shape.height / 2 + 6);
    }
    for (NodeShape.Row row : shape.rows) {
      PinDrawing.row(out, shape, row, wording, marks.changed(shape.node, row.shape().pin()));
    }
    foot();
  }

  /** Draws the node's own comment above it, and gives the room that this takes. */
  Box bubble() {
    String comment = wording.text(shape.node.text("NodeComment"));
    if (comment.isBlank()) {
      return new Box(0, 0, 0, 0);
    }
    boolean open = shape.node.text("bCommentBubbleVisible").equalsIgnoreCase("true");
    List<String> lines = open ? Font.PLAIN.wrap(comment, BUBBLE_WIDTH, BUBBLE_LINES) : List.of("…");
    int height = 8 + PinShape.LINE * lines.size();
    Box box = new Box(0, -height - 9, Font.PLAIN.widest(lines) + 16, height);
    out.add("<g class='bubble'><title>$</title><path d='M8-10h12l-6 8z'/>", comment);
    out.box("balloon", box, 6);
    for (int i = 0; i < lines.size(); i++) {
      out.words(
          "said",
          8,
          box.y() + 15 + i * PinShape.LINE,
          lines.get(i),
          Font.PLAIN.width(lines.get(i)));
    }
    out.add("</g>");
    return box;
  }

  private void header(String link) {
    if (!link.isEmpty()) {
      out.add("<a href='$' aria-label='Open $'>", link, shape.name);
    }
    String colour = Colours.header(shape.node);
    out.add(
        "<path fill='$' d='M0 $V7q0-7 7-7H$q7 0 7 7V$z'/>",
        colour,
        shape.header,
        shape.width - 7,
        shape.header);
    if (colour.equals(Colours.EVENT)) {
      out.add("<path class='icon' d='M8 13l6-6 6 6-6 6z'/>");
    } else if (shape.node.raw("FunctionReference").isEmpty()) {
      out.add("<path class='icon' d='M8 13h4q3-5 8-5m-8 5q3 5 8 5'/>");
    } else {
      out.add("<path class='icon' d='M18 7q-3-1-3.5 2l-1.5 8q-.5 3-3.5 2m2-8h6'/>");
    }
    out.words("title", 26, 18, shape.title, Font.TITLE.width(shape.title));
    out.words("subtitle", 26, 34, shape.subtitle, Font.SMALL.width(shape.subtitle));
    if (!link.isEmpty()) {
      out.add("</a>");
    }
    shape.headerPins.forEach(
        pin -> PinDrawing.icon(out, pin, shape.pinX(pin), NodeShape.HEADER_PIN));
  }

  /** A variable's node has the colour of its type. */
  private void tint(Box box, int radius) {
    shape.node.pins().stream()
        .filter(pin -> !pin.isExec() && !(pin.name().equals("self") && !pin.output()))
        .map(PinText::type)
        .findFirst()
        .ifPresent(
            type -> {
              out.add("<g color='$'>", Colours.of(type));
              out.box("tint", box, radius);
              out.add("</g>");
            });
  }

  private void foot() {
    int bottom = shape.height - (shape.banner.isEmpty() ? 0 : NodeShape.FOOT);
    if (shape.folded > 0) {
      out.add("<path class='fold' d='M$ $l5 5 5-5'>", shape.width / 2 - 5, bottom - 11);
      out.add("<title>Advanced pins with their default values: $</title></path>", shape.folded);
    }
    if (!shape.banner.isEmpty()) {
      out.box("banner", new Box(1, bottom, shape.width - 2, NodeShape.FOOT - 1), 5);
      centred("value", Font.SMALL, shape.banner, bottom + 10);
    }
  }

  private void centred(String style, Font font, String words, int baseline) {
    out.words(style, shape.middle - font.width(words) / 2, baseline, words, font.width(words));
  }
}
