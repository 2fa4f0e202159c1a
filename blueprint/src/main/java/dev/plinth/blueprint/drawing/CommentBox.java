package dev.plinth.blueprint.drawing;

import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.ini.IniValues;
import java.util.List;

/** A comment box, with its words wrapped to its width. */
record CommentBox(
    TextObject node, String text, Font font, List<String> lines, int width, int height) {
  private static final int PADDING = 8;
  private static final int LARGEST = 100_000;
  private static final int MOST_LINES = 200;

  static boolean is(TextObject node) {
    return node.kind().endsWith("Node_Comment");
  }

  static CommentBox of(TextObject node, Wording wording) {
    // The editor gives the size in points.
    Font font = new Font(number(node, "FontSize", 18, 6, 1000) * 5 / 4, true);
    int width = number(node, "NodeWidth", 400, font.size() + 2 * PADDING, LARGEST);
    String text = wording.text(node.text("NodeComment"));
    List<String> lines = font.wrap(text, width - 2 * PADDING, MOST_LINES);
    int height = Math.max(bar(font, lines), number(node, "NodeHeight", 100, 0, LARGEST));
    return new CommentBox(node, text, font, lines, width, height);
  }

  /** Draws it at the origin. */
  void draw(Markup out) {
    String colour = node.raw("CommentColor");
    out.add("<g color='$'>", colour.isEmpty() ? "#bbbbbb" : Colours.ofLinear(colour));
    out.box("area", new Box(0, 0, width, height), 4);
    out.box("bar", new Box(0, 0, width, bar(font, lines)), 4);
    out.add("</g><g font-size='$'>", font.size());
    for (int i = 0; i < lines.size(); i++) {
      int baseline = PADDING / 2 + font.size() + i * leading(font);
      out.words("note", PADDING, baseline, lines.get(i), font.width(lines.get(i)));
    }
    out.add("</g>");
  }

  private static int bar(Font font, List<String> lines) {
    return PADDING + leading(font) * Math.max(1, lines.size());
  }

  private static int leading(Font font) {
    return font.size() * 5 / 4;
  }

  private static int number(TextObject node, String key, int usual, int least, int most) {
    return Math.clamp(
        node.raw(key).isEmpty() ? usual : IniValues.toLong(node.text(key)), least, most);
  }
}
