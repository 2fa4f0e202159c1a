package dev.plinth.blueprint.drawing;

import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.review.Wires;
import dev.plinth.blueprint.value.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A node's words and size, and where its pins are, from its top left corner. */
final class NodeShape {
  enum Style {
    HEADED,
    GETTER,
    SETTER,
    COMPACT,
    REROUTE
  }

  /** A pin's row, and its top. */
  record Row(PinShape shape, int top) {
    int middle() {
      return top + shape.height() / 2;
    }
  }

  /** From the node's edge to the middle of a pin. */
  static final int PIN_INSET = 15;

  /** From its top to the middle of a pin in its header. */
  static final int HEADER_PIN = 13;

  static final int FOOT = 14;
  private static final int WIDEST_TITLE = 480;

  final TextObject node;
  final Style style;

  /** What it is called in full, in a list or to a screen reader. */
  final String name;

  /** The header's first line, or the sign of a node without one. */
  final String title;

  final String subtitle;

  /** Says that it is disabled, or for development only; or empty. */
  final String banner;

  final List<Row> rows = new ArrayList<>();

  /** The dispatcher pin in an event's header, if it has one. */
  final List<PinText> headerPins = new ArrayList<>();

  final int folded;
  final int header;
  final int width;
  final int height;

  /** Where a sign is centred. */
  final int middle;

  /**
   * Sizes a node.
   *
   * @param wanted the advanced pins to show, beyond those that are wired or changed
   */
  NodeShape(TextObject node, Wording wording, Predicate<PinText> wanted, Density density) {
    this.node = node;
    name = wording.title(node);
    String sign = Signs.of(node, name);
    style = style(node, sign);
    title =
        switch (style) {
          case HEADED -> Font.TITLE.cut(name, WIDEST_TITLE);
          case SETTER -> node.kind().endsWith("Get") ? "GET" : "SET";
          default -> sign;
        };
    subtitle = style == Style.HEADED ? Font.SMALL.cut(wording.subtitle(node), WIDEST_TITLE) : "";
    banner = banner(node);
    header = style != Style.HEADED ? 0 : subtitle.isEmpty() ? 26 : 42;

    List<PinShape> inputs = new ArrayList<>();
    List<PinShape> outputs = new ArrayList<>();
    boolean opened = node.text("AdvancedPinDisplay").equalsIgnoreCase("Shown");
    int away = 0;
    for (PinText pin : node.pins()) {
      if (pin.hidden() && pin.links().isEmpty()) {
        continue;
      }
      if (style == Style.HEADED && pin.name().equals("OutputDelegate") && pin.output()) {
        headerPins.add(pin);
      } else if (pin.look().advanced() && !opened && isIdle(pin, wording) && !wanted.test(pin)) {
        away++;
      } else {
        boolean bare = style == Style.COMPACT && pin.parent().isEmpty();
        (pin.output() ? outputs : inputs)
            .add(PinShape.of(pin, bare ? "" : wording.label(node, pin), wording, density));
      }
    }
    folded = away;

    int left = inputs.stream().mapToInt(PinShape::width).max().orElse(4);
    int right = outputs.stream().mapToInt(PinShape::width).max().orElse(4);
    int body = Math.max(Math.max(height(inputs), height(outputs)), header == 0 ? density.row() : 8);
    // These tops put every first pin on the same line of the editor's grid of 16.
    int top = style == Style.HEADED ? header + 2 : style == Style.SETTER ? 12 : -4;
    int saved = (Density.USUAL.row() - density.row()) / 2;
    top += header == 0 || node.pins().stream().anyMatch(PinText::isExec) ? saved : 0;
    int bottom = top + body - Math.max(0, 4 - saved);
    int between = style == Style.COMPACT ? Font.SIGN.width(title) + 10 : 10;
    int heading = Math.max(Font.TITLE.width(title), Font.SMALL.width(subtitle));
    int least =
        switch (style) {
          case HEADED -> heading + (headerPins.isEmpty() ? 38 : 60);
          case SETTER -> 100;
          default -> 0;
        };
    boolean dot = style == Style.REROUTE;
    width =
        dot ? 32 : Math.max(Math.max(least, Font.SMALL.width(banner) + 12), left + between + right);
    height = dot ? 24 : bottom + (folded > 0 ? FOOT : 0) + (banner.isEmpty() ? 0 : FOOT);
    middle = style == Style.COMPACT ? (left + width - right) / 2 : width / 2;
    for (List<PinShape> side : List.of(inputs, outputs)) {
      boolean centred =
          style == Style.COMPACT && side.stream().noneMatch(row -> row.pin().isExec());
      int y = top + (centred ? (body - height(side)) / 2 : 0);
      for (PinShape shape : side) {
        rows.add(new Row(shape, y));
        y += dot ? 0 : shape.height();
      }
    }
  }

  /** The middle of a pin, from the node's left edge. */
  int pinX(PinText pin) {
    return style == Style.REROUTE ? width / 2 : pin.output() ? width - PIN_INSET : PIN_INSET;
  }

  boolean isDisabled() {
    return banner.equals("Disabled");
  }

  private static int height(List<PinShape> side) {
    return side.stream().mapToInt(PinShape::height).sum();
  }

  private static boolean isIdle(PinText pin, Wording wording) {
    String initial = PinText.displayText(pin.look().initial());
    return pin.links().isEmpty()
        && !pin.orphaned()
        && (pin.literal().isEmpty()
            || wording.names().literal(pin).equals(wording.names().literal(pin.type(), initial)));
  }

  private static Style style(TextObject node, String sign) {
    if (Wires.isReroute(node)) {
      return Style.REROUTE;
    }
    boolean pure = node.pins().stream().noneMatch(pin -> pin.type().kind() == Kind.EXEC);
    return switch (node.pins().isEmpty() ? "" : node.kind()) {
      case "K2Node_VariableGet", "K2Node_Self" -> pure ? Style.GETTER : Style.SETTER;
      case "K2Node_VariableSet" -> Style.SETTER;
      default -> sign.isEmpty() ? Style.HEADED : Style.COMPACT;
    };
  }

  private static String banner(TextObject node) {
    String state = node.text("EnabledState");
    if (state.equalsIgnoreCase("Disabled")
        || node.text("bIsNodeEnabled").equalsIgnoreCase("false")) {
      return "Disabled";
    }
    return state.equalsIgnoreCase("DevelopmentOnly") ? "Development Only" : "";
  }
}
