package dev.plinth.blueprint.diff;

import static java.util.Objects.requireNonNull;

import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.source.GraphSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What differs between two versions of a Blueprint. Where nodes lie, and their internal names and
 * pin ids, do not count.
 *
 * @param details the changes to its name, kind, parent and interfaces
 * @param graphs only those that differ
 */
public record Difference(
    String name, List<Detail> details, List<Graph> graphs, List<Item> declarations) {

  /**
   * One value that differs, such as a pin's default or its wires. A side that lacks it is empty.
   */
  public record Detail(String what, String before, String after) {}

  /**
   * A node, a variable or another declaration that differs.
   *
   * @param kind a node's class, or a word such as {@code variable}
   */
  public record Item(Change change, String kind, String name, String guid, List<Detail> details) {}

  /**
   * A graph that differs, with the nodes that do. The rest is for a drawing, and stays out of JSON.
   */
  public static final class Graph {
    public final Change change;
    public final String name;

    /** Its name before a rename, or empty. */
    public final String formerName;

    public final List<Item> nodes = new ArrayList<>();
    public final transient @Nullable GraphSource before;
    public final transient @Nullable GraphSource after;

    /** What differs about each marked node of either version. */
    public final transient Map<TextObject, Item> marks = new HashMap<>();

    Graph(@Nullable GraphSource before, @Nullable GraphSource after) {
      this.before = before;
      this.after = after;
      change = Change.of(before, after);
      name = requireNonNull(after == null ? before : after).name();
      formerName = before == null || before.name().equals(name) ? "" : before.name();
    }
  }

  public boolean isEmpty() {
    return details.isEmpty() && graphs.isEmpty() && declarations.isEmpty();
  }

  /** How many nodes were added, removed or changed. */
  public long nodes(Change change) {
    return graphs.stream()
        .flatMap(graph -> graph.nodes.stream())
        .filter(node -> node.change() == change)
        .count();
  }
}
