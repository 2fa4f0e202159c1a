package dev.plinth.engine.game.state;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns nodes into a tree of limited depth that JSON can hold. */
final class StateTree {
  private final Set<StateNode> met = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<StateNode> postponed = new ArrayList<>();
  private int depth;

  private StateTree() {}

  static Map<String, @Nullable Object> of(StateNode root) {
    StateTree builder = new StateTree();
    builder.met.add(root);
    Map<String, @Nullable Object> tree = builder.fields(root);
    for (int i = 0; i < builder.postponed.size(); i++) {
      tree.put("(continued " + (i + 1) + ")", builder.fields(builder.postponed.get(i)));
    }
    return tree;
  }

  private Map<String, @Nullable Object> fields(StateNode node) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    node.fields.forEach((name, value) -> fields.put(name, plain(value)));
    return fields;
  }

  private @Nullable Object plain(@Nullable Object value) {
    return switch (value) {
      case null -> null;
      case StateNode node -> plainNode(node);
      case Number _, Boolean _, Character _, String _ -> value;
      case CharSequence text -> text.toString();
      case Object array when array.getClass().isArray() ->
          IntStream.range(0, Array.getLength(array)).mapToObj(i -> Array.get(array, i)).toList();
      default -> "(" + value.getClass().getSimpleName() + ")";
    };
  }

  private @Nullable Object plainNode(StateNode node) {
    return switch (node.kind) {
      case CODE -> "(code)";
      case CONSTANT, OPTIONAL -> plain(node.items.getFirst());
      case OBJECT -> met.add(node) ? object(node) : "(the same " + node.type + ")";
      case ARRAY, LIST, SET, MAP, ATOMIC, ENTRY ->
          met.add(node) ? items(node) : "(the same container)";
    };
  }

  private Object object(StateNode node) {
    if (depth == StateNode.DEEPEST) {
      postponed.add(node);
      return "(continued " + postponed.size() + ")";
    }
    depth++;
    Map<String, @Nullable Object> fields = fields(node);
    depth--;
    return fields;
  }

  private List<@Nullable Object> items(StateNode node) {
    List<@Nullable Object> items = new ArrayList<>();
    for (int i = 0; i < node.items.size(); i++) {
      Object item = plain(node.items.get(i));
      if (node.kind == StateNode.Kind.MAP) {
        item = Arrays.asList(item, plain(node.items.get(++i)));
      }
      items.add(item);
    }
    if (node.kind == StateNode.Kind.SET || node.kind == StateNode.Kind.MAP) {
      // The order of a hashed container differs from one run to the next.
      items.sort(Comparator.comparing(String::valueOf));
    }
    return items;
  }
}
