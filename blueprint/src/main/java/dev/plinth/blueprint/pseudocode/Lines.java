package dev.plinth.blueprint.pseudocode;

import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.command.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Indented lines. A label is kept only if something jumps to it. */
final class Lines {
  private static final int WIDTH = 110;
  private static final int COMMENT_WIDTH = 90;
  private static final int MAX_WRAPS = 4;

  private record Line(int depth, String text, @Nullable TextObject labelled) {}

  private final List<Line> lines = new ArrayList<>();
  private final Map<TextObject, String> labels = new HashMap<>();

  void add(int depth, String text) {
    lines.add(new Line(depth, text, null));
  }

  void comment(int depth, String text) {
    for (String line : text.lines().toList()) {
      int start = 0;
      for (int cut;
          line.length() - start > WIDTH && (cut = line.indexOf(' ', start + COMMENT_WIDTH)) > 0;
          start = cut + 1) {
        add(depth, "// " + line.substring(start, cut));
      }
      add(depth, ("// " + line.substring(start)).stripTrailing());
    }
  }

  /** Marks the place at which a node's label would stand. */
  void place(int depth, TextObject node) {
    lines.add(new Line(depth, "", node));
  }

  void label(TextObject node, String label) {
    labels.put(node, label);
  }

  void appendTo(StringBuilder out) {
    for (Line line : lines) {
      if (line.labelled() == null) {
        wrap(out, line.depth(), Table.printable(line.text()), 0);
      } else if (labels.containsKey(line.labelled())) {
        wrap(out, line.depth(), labels.get(line.labelled()) + ":", 0);
      }
    }
  }

  /** Breaks a long line at the commas of its widest brackets, so that a diff marks one argument. */
  private static void wrap(StringBuilder out, int depth, String text, int wraps) {
    List<Integer> cuts =
        text.length() + 2 * depth <= WIDTH || wraps == MAX_WRAPS || text.startsWith("//")
            ? List.of()
            : cuts(text);
    if (cuts.isEmpty()) {
      out.repeat(' ', text.isEmpty() ? 0 : 2 * depth).append(text).append('\n');
      return;
    }
    out.repeat(' ', 2 * depth).append(text, 0, cuts.getFirst()).append('\n');
    for (int i = 0; i < cuts.size(); i++) {
      String piece =
          text.substring(cuts.get(i), i + 1 < cuts.size() ? cuts.get(i + 1) : text.length());
      wrap(out, depth + 2, piece.strip(), wraps + 1);
    }
  }

  /** The places after the opening bracket, and after each comma, of the widest outermost pair. */
  private static List<Integer> cuts(String text) {
    List<Integer> widest = List.of();
    List<Integer> cuts = new ArrayList<>();
    int most = WIDTH / 3;
    int depth = 0;
    boolean quoted = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (quoted || c == '"') {
        i += quoted && c == '\\' ? 1 : 0;
        quoted ^= c == '"';
      } else if (((c == '(' || c == '[') && depth++ == 0) || (c == ',' && depth == 1)) {
        cuts.add(i + 1);
      } else if ((c == ')' || c == ']') && depth > 0 && --depth == 0) {
        if (i - cuts.getFirst() > most) {
          most = i - cuts.getFirst();
          widest = cuts;
        }
        cuts = new ArrayList<>();
      }
    }
    return widest;
  }
}
