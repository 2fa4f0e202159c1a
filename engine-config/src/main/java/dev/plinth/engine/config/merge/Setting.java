package dev.plinth.engine.config.merge;

import dev.plinth.config.ConfigValue;
import dev.plinth.ini.Dialect;
import dev.plinth.ini.IniValues;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One key. The merge writes it, and a view only reads it. Most keys get one line, so a list is made
 * only for a second.
 */
final class Setting {
  final String name;
  final String section;

  /** What a scalar read gives. */
  @Nullable ConfigValue chosen;

  /** The list under construction, once there is more to it than {@link #chosen}. */
  @Nullable ValueList list;

  /** Whether it has a value, or was deliberately emptied. */
  boolean isSet;

  // Each is made on first use, and immutable, so two threads that race store equal values.
  private @Nullable List<ConfigValue> values;
  private @Nullable List<String> texts;

  @SuppressWarnings("NullableOptional")
  private @Nullable Optional<String> text;

  private @Nullable Double number;

  Setting(String section, String key) {
    this.name = key;
    this.section = section;
  }

  /** Takes the finished list, which nothing may change afterwards. */
  void finish(List<ConfigValue> all, boolean deliberatelyEmpty, Dialect dialect) {
    list = null;
    values = Collections.unmodifiableList(all);
    chosen = all.isEmpty() ? null : dialect == Dialect.BUILD ? all.getFirst() : all.getLast();
    isSet = deliberatelyEmpty || !all.isEmpty();
  }

  /** Gives a key that is not set these values as its list. It stays unset for a scalar read. */
  void standIn(List<ConfigValue> indexed) {
    if (!isSet) {
      values = List.copyOf(indexed);
    }
  }

  List<ConfigValue> values() {
    List<ConfigValue> known = values;
    if (known == null) {
      known = chosen == null ? List.of() : List.of(chosen);
      values = known;
    }
    return known;
  }

  List<String> texts() {
    List<String> known = texts;
    if (known == null) {
      known = List.copyOf(values().stream().map(ConfigValue::text).toList());
      texts = known;
    }
    return known;
  }

  Optional<String> text() {
    Optional<String> known = text;
    if (known == null) {
      known = chosen == null ? Optional.empty() : Optional.of(chosen.text());
      text = known;
    }
    return known;
  }

  double number() {
    Double known = number;
    if (known == null) {
      known = IniValues.toDouble(chosen == null ? "" : chosen.text());
      number = known;
    }
    return known;
  }
}
