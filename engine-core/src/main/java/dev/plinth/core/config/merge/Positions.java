package dev.plinth.core.config.merge;

import dev.plinth.config.ConfigValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the values of a long list by some text of theirs, so that no operator has to scan it. */
final class Positions {
  private final Function<ConfigValue, String> label;
  private final Map<String, NavigableSet<Integer>> byLabel = new HashMap<>();

  Positions(List<@Nullable ConfigValue> values, Function<ConfigValue, String> label) {
    this.label = label;
    for (int i = 0; i < values.size(); i++) {
      update(i, null, values.get(i));
    }
  }

  /** The last position with this label, or -1. */
  int last(String text) {
    NavigableSet<Integer> positions = byLabel.get(text);
    return positions == null || positions.isEmpty() ? -1 : positions.last();
  }

  void update(int position, @Nullable ConfigValue before, @Nullable ConfigValue after) {
    if (before != null) {
      of(before).remove(position);
    }
    if (after != null) {
      of(after).add(position);
    }
  }

  private NavigableSet<Integer> of(ConfigValue value) {
    return byLabel.computeIfAbsent(label.apply(value), _ -> new TreeSet<>());
  }
}
