package dev.plinth.blueprint.backend;

import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.skeleton.SkeletonPass;
import dev.plinth.blueprint.source.GraphSource;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Type;
import dev.plinth.ini.IniValues;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Draws a class's graphs, one below the other, with nodes where the editor had them. They need not
 * compile.
 */
public final class SvgBackend {
  private static final int WIDTH = 200;
  private static final int ROW = 20;
  private static final int MARGIN = 40;

  private record Point(long x, long y) {}

  private final StringBuilder wires = new StringBuilder();
  private final StringBuilder boxes = new StringBuilder();
  private long right = 300;
  private long bottom;

  private SvgBackend() {}

  public static String draw(List<GraphSource> graphs) {
    SvgBackend drawing = new SvgBackend();
    graphs.forEach(drawing::graph);
    long width = drawing.right + MARGIN;
    long height = drawing.bottom + MARGIN;
    return """
        <svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %1$s %2$s' \
        font-family='sans-serif' font-size='12' fill='#eee'>
        <rect width='%1$s' height='%2$s' fill='#262626'/>
        %3$s%4$s</svg>
        """
        .formatted(width, height, drawing.wires, drawing.boxes);
  }

  private void graph(GraphSource graph) {
    text(new Point(MARGIN, bottom + MARGIN), "start", graph.name());
    long left =
        MARGIN
            - graph.nodes().stream().mapToLong(node -> position(node, "NodePosX")).min().orElse(0);
    long top =
        bottom
            + MARGIN
            + ROW
            - graph.nodes().stream().mapToLong(node -> position(node, "NodePosY")).min().orElse(0);
    Map<String, Point> ends = new HashMap<>();
    for (TextObject node : graph.nodes()) {
      Point at = new Point(left + position(node, "NodePosX"), top + position(node, "NodePosY"));
      node(node, at, ends);
    }
    for (TextObject node : graph.nodes()) {
      for (PinText pin : node.pins()) {
        Point from = ends.get(node.name() + " " + pin.id());
        for (String link : pin.links()) {
          Point to = ends.get(link);
          if (pin.output() && from != null && to != null) {
            wire(from, to, colour(pin.type()));
          }
        }
      }
    }
  }

  private void wire(Point from, Point to, String colour) {
    String curve =
        "M%1$s %2$s C%3$s %2$s %4$s %6$s %5$s %6$s"
            .formatted(from.x(), from.y(), from.x() + 60, to.x() - 60, to.x(), to.y());
    wires.append(
        "<path d='%s' fill='none' stroke='%s' stroke-width='2'/>\n".formatted(curve, colour));
  }

  private void node(TextObject text, Point at, Map<String, Point> ends) {
    List<PinText> pins = text.pins().stream().filter(pin -> !pin.hidden()).toList();
    if (text.kind().equals("K2Node_Knot")) {
      pins.forEach(pin -> ends.put(text.name() + " " + pin.id(), at));
      return;
    }
    long outputs = pins.stream().filter(PinText::output).count();
    long height = ROW * (1 + Math.max(outputs, pins.size() - outputs)) + 8;
    boolean pure = pins.stream().noneMatch(pin -> pin.type().kind() == Kind.EXEC);
    box(at, height, "#111");
    box(at, ROW, SkeletonPass.isEntry(text.kind()) ? "#8c2323" : pure ? "#47703f" : "#35618a");
    String macro = Fields.objectName(text.macro());
    text(
        new Point(at.x() + 8, at.y() + 14),
        "start",
        Stream.of(
                new Node("", text, "", "").member(),
                macro,
                text.kind().equals("EdGraphNode_Comment") ? text.text("NodeComment") : "",
                text.kind().replace("K2Node_", ""))
            .filter(title -> !title.isEmpty())
            .findFirst()
            .orElse(""));
    int[] rows = new int[2];
    for (PinText pin : pins) {
      Point end =
          new Point(
              at.x() + (pin.output() ? WIDTH : 0),
              at.y() + ROW * (long) ++rows[pin.output() ? 1 : 0] + 12);
      ends.put(text.name() + " " + pin.id(), end);
      boxes.append(
          "<circle cx='%s' cy='%s' r='4' fill='%s'/>\n"
              .formatted(end.x(), end.y(), colour(pin.type())));
      String label =
          pin.name()
              + (pin.output() || !pin.links().isEmpty() || pin.literal().isEmpty()
                  ? ""
                  : " = " + pin.literal());
      text(
          new Point(end.x() + (pin.output() ? -9 : 9), end.y() + 4),
          pin.output() ? "end" : "start",
          label);
    }
    right = Math.max(right, at.x() + WIDTH);
    bottom = Math.max(bottom, at.y() + height);
  }

  private void box(Point at, long height, String fill) {
    boxes.append(
        "<rect x='%s' y='%s' width='%s' height='%s' rx='5' fill='%s'/>\n"
            .formatted(at.x(), at.y(), WIDTH, height, fill));
  }

  private void text(Point at, String anchor, String words) {
    boxes.append("<text x='%s' y='%s' text-anchor='%s'>".formatted(at.x(), at.y(), anchor));
    // Character references keep a user's text as text; XML has none for controls and lone
    // surrogates.
    words
        .codePoints()
        .limit(28)
        .forEach(
            c ->
                boxes.append(
                    c < ' ' || (c >= 0xD800 && c <= 0xDFFF) || c == 0xFFFE || c == 0xFFFF
                        ? " "
                        : c > '~' || "<>&".indexOf(c) >= 0
                            ? "&#" + c + ";"
                            : Character.toString(c)));
    boxes.append("</text>\n");
  }

  private static long position(TextObject node, String key) {
    return (int) IniValues.toLong(node.text(key));
  }

  private static String colour(Type type) {
    return switch ((type.isContainer() ? type.element() : type).kind()) {
      case EXEC -> "#fff";
      case BOOL, DELEGATE -> "#d33";
      case BYTE, ENUM, INT, INT64 -> "#2da";
      case REAL -> "#9e4";
      case STRING, NAME, TEXT -> "#e6d";
      case STRUCT -> "#fc3";
      default -> "#3af";
    };
  }
}
