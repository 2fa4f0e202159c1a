package dev.plinth.blueprint.drawing;

import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Type;

/** Draws a pin, its label and its value. Each outline starts from the pin's middle. */
final class PinDrawing {
  private static final String ARROW = "m-5-6h5l6 6-6 6h-5z";
  private static final String ROUND =
      "m-5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0zm11-1.5l2 1.5-2 1.5z";
  private static final String DIAMOND = "m-6 0l6-6 6 6-6 6z";
  private static final String SQUARE = "m-4.5-4.5h9v9h-9z";
  private static final String GRID =
      "m-6-6" + "h3v3h-3zm4.5 0h3v3h-3zm4.5 0h3v3h-3zm-9 4.5".repeat(3);
  private static final String BRACES =
      "m-2-6q-2 0-2 2v2l-2 2 2 2v2q0 2 2 2m4 0q2 0 2-2v-2l2-2-2-2v-2q0-2-2-2";
  private static final String KEYS = "m-6-6" + "h3v3h-3zm0 4.5".repeat(3);
  private static final String VALUES = "m-1.5-6" + "h7.5v3h-7.5zm0 4.5".repeat(3);

  private PinDrawing() {}

  static void row(Markup out, NodeShape node, NodeShape.Row row, Wording wording, boolean changed) {
    PinShape shape = row.shape();
    PinText pin = shape.pin();
    out.add(pin.orphaned() ? "<g class='orphan'>" : "<g>");
    if (!pin.isExec() || pin.orphaned()) {
      out.add("<title>$</title>", wording.hint(node.node, pin));
    }
    if (changed) {
      int x = pin.output() ? node.width - shape.width() - 3 : 3;
      out.box("touched", new Box(x, row.top() + 2, shape.width(), shape.height() - 3), 4);
    }
    icon(out, pin, node.pinX(pin), row.middle());
    int width = Font.PLAIN.width(shape.label());
    int x = pin.output() ? node.width - PinShape.INDENT - width : PinShape.INDENT;
    out.words("label", x, row.top() + shape.labelMiddle() + 4, shape.label(), width);
    if (shape.field() != PinShape.Field.NONE) {
      Box field = shape.fieldBox();
      field(
          out, shape, new Box(x + field.x(), row.top() + field.y(), field.width(), field.height()));
    }
    out.add("</g>");
  }

  static void icon(Markup out, PinText pin, int x, int y) {
    Type type = pin.type();
    String fill = pin.links().isEmpty() ? "" : " wired";
    String colour = pin.orphaned() ? "#ff5c5c" : Colours.of(type);
    String path = "<path class='$' color='$' d='M$ $$'/>";
    if (type.kind() == Kind.DELEGATE || type.equals(Type.DISPATCHER)) {
      out.add(path, "pin" + fill, colour, x, y, SQUARE);
    } else if (type.kind() == Kind.MAP) {
      out.add(path, "cells" + fill, colour, x, y, KEYS);
      out.add(path, "cells" + fill, Colours.of(type.arguments().getLast()), x, y, VALUES);
    } else if (type.kind() == Kind.ARRAY) {
      out.add(path, "cells" + fill, colour, x, y, GRID);
    } else {
      String single = pin.isExec() ? ARROW : pin.reference() ? DIAMOND : ROUND;
      out.add(path, "pin" + fill, colour, x, y, type.kind() == Kind.SET ? BRACES : single);
    }
  }

  private static void field(Markup out, PinShape shape, Box box) {
    String stored = shape.pin().literal();
    if (shape.field() == PinShape.Field.COLOUR) {
      out.add("<g color='$'>", Colours.ofLinear(stored));
      out.box("swatch", box, 3);
      out.add("</g>");
      return;
    }
    out.box("field", box, 3);
    if (shape.field() == PinShape.Field.TICK && stored.equalsIgnoreCase("true")) {
      out.add("<path class='tick' d='M$ $l4 4 6-8'/>", box.x() + 4, box.y() + 9);
    }
    int baseline = box.y() + 13;
    for (String line : shape.lines()) {
      out.words("value", box.x() + 4, baseline, line, Font.SMALL.width(line));
      baseline += PinShape.LINE;
    }
  }
}
