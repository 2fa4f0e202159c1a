package dev.plinth.blueprint.diff;

import dev.plinth.command.Table;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** Writes a difference as lines that start with {@code +}, {@code -} or {@code ~}. */
public final class DifferenceText {
  private static final int ONE_LINE = 70;

  private final List<String> lines = new ArrayList<>();
  private final BinaryOperator<String> shown;

  private DifferenceText(BinaryOperator<String> shown) {
    this.shown = shown;
  }

  /**
   * The lines, with each name and value passed through a function of its key, which may mask it.
   */
  public static List<String> lines(Difference difference, BinaryOperator<String> shown) {
    DifferenceText text = new DifferenceText(shown);
    difference.details().forEach(detail -> text.detail(0, "", detail));
    for (Difference.Graph graph : difference.graphs()) {
      text.add(
          graph.change,
          0,
          "graph "
              + shown.apply("", graph.name)
              + (graph.formerName.isEmpty()
                  ? ""
                  : ", renamed from " + shown.apply("", graph.formerName))
              + (graph.change == Change.CHANGED ? "" : ", " + count(graph.nodes.size(), "node")));
      if (graph.change != Change.REMOVED) {
        graph.nodes.forEach(
            node ->
                text.item(
                    1,
                    shown.apply("", node.name())
                        + (node.guid().isEmpty()
                            ? ""
                            : " [" + NodeFacts.abridged(node.guid()) + "]"),
                    node));
      }
    }
    difference
        .declarations()
        .forEach(item -> text.item(0, item.kind() + " " + shown.apply("", item.name()), item));
    return text.lines;
  }

  /** Such as {@code 1 node added, 3 changed; 1 variable changed}. */
  public static String summary(Difference difference) {
    Map<String, Map<Change, Integer>> counts = new LinkedHashMap<>();
    difference
        .graphs()
        .forEach(graph -> graph.nodes.forEach(node -> tally(counts, "node", node.change())));
    difference.graphs().stream()
        .filter(graph -> graph.change != Change.CHANGED || !graph.formerName.isEmpty())
        .forEach(graph -> tally(counts, "graph", graph.change));
    difference.declarations().forEach(item -> tally(counts, item.kind(), item.change()));
    StringJoiner summary = new StringJoiner("; ");
    counts.forEach(
        (noun, changes) -> {
          StringJoiner part = new StringJoiner(", ");
          changes.forEach(
              (change, count) ->
                  part.add((part.length() == 0 ? count(count, noun) : count) + " " + change));
          summary.merge(part);
        });
    difference.details().stream()
        .filter(detail -> !detail.what().equals("kind"))
        .forEach(detail -> summary.add(detail.what() + " changed"));
    return summary.toString();
  }

  private static void tally(Map<String, Map<Change, Integer>> counts, String noun, Change change) {
    counts.computeIfAbsent(noun, _ -> new EnumMap<>(Change.class)).merge(change, 1, Integer::sum);
  }

  private static String count(int count, String noun) {
    return count
        + " "
        + (count == 1
            ? noun
            : noun.endsWith("y") ? noun.substring(0, noun.length() - 1) + "ies" : noun + "s");
  }

  /**
   * Of a node that came or went, the heading already says what it is, and its pins' types say
   * little.
   */
  private void item(int depth, String heading, Difference.Item item) {
    add(item.change(), depth, heading);
    for (Difference.Detail detail : item.details()) {
      boolean whole = item.change() != Change.CHANGED;
      boolean implied =
          depth == 0
              ? detail.what().equals("name")
              : detail
                  .what()
                  .matches(
                      "class|.*Reference|.* (type|default)|CustomFunctionName|TargetType|StructType");
      if (!whole || !implied) {
        detail(depth + 1, item.name(), detail);
      }
    }
  }

  /** A credential shows by the name of its pin, its setting or its variable. */
  private void detail(int depth, String holder, Difference.Detail detail) {
    String what = shown.apply("", detail.what());
    String key =
        detail.what().equals("value") || detail.what().endsWith(" Value")
            ? holder
            : detail.what().replaceAll("^(input|output|local) | default$", "");
    boolean literal =
        !detail.what().endsWith(" type")
            && !detail.what().equals("type")
            && !detail.what().equals("name");
    UnaryOperator<String> mask =
        value -> shown.apply(literal && !value.matches("(<-|->) .*") ? key : "", value);
    String before = mask.apply(detail.before());
    String after = mask.apply(detail.after());
    if (detail.before().isEmpty() || detail.after().isEmpty()) {
      add(
          detail.before().isEmpty() ? Change.ADDED : Change.REMOVED,
          depth,
          what + ": " + before + after);
    } else if (before.length() + after.length() < ONE_LINE && !before.contains("[")) {
      add(Change.CHANGED, depth, what + ": " + before + " => " + after);
    } else {
      add(Change.REMOVED, depth, what + ": " + before);
      add(Change.ADDED, depth, what + ": " + after);
    }
  }

  private void add(Change change, int depth, String text) {
    lines.add(change.sign() + " " + "  ".repeat(depth) + Table.printable(text));
  }
}
