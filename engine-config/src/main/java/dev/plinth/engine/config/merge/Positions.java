package dev.plinth.engine.config.merge;

import dev.plinth.config.ConfigValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the last value of a long list that has some label, so that no operator has to scan it. A
 * value is only ever put where it is the last with its label, so each label needs just a stack.
 */
final class Positions {
  private record Placed(int position, ConfigValue value, @Nullable Placed earlier) {}

  private final List<@Nullable ConfigValue> values;
  private final Function<ConfigValue, String> label;
  private final Map<String, Placed> byLabel = new HashMap<>();

  /** Indexes a list, and must be told of each value that is put in it later. */
  Positions(List<@Nullable ConfigValue> values, Function<ConfigValue, String> label) {
    this.values = values;
    this.label = label;
    for (int i = 0; i < values.size(); i++) {
      placed(i);
    }
  }

  void placed(int position) {
    ConfigValue value = values.get(position);
    if (value != null) {
      byLabel.compute(label.apply(value), (_, earlier) -> new Placed(position, value, earlier));
    }
  }

  /** The last position with this label, or -1. Values that have left the list are dropped here. */
  int last(String text) {
    Placed top = byLabel.get(text);
    while (top != null && !isStillThere(top)) {
      top = byLabel.computeIfPresent(text, (_, gone) -> gone.earlier());
    }
    return top == null ? -1 : top.position();
  }

  @SuppressWarnings("ReferenceEquality") // An equal value there would have its own entry.
  private boolean isStillThere(Placed placed) {
    return placed.position() < values.size() && values.get(placed.position()) == placed.value();
  }
}
