package dev.plinth.blueprint.value;

import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A struct that Plinth knows only from pins. Its members are in lower case, and those at zero are
 * left out, so that equal values are equal records.
 */
public record Struct(Map<String, Object> members) {
  public static final Struct EMPTY = new Struct(Map.of());

  /** A copy of a member, or the type's zero. */
  public @Nullable Object member(String name, Type type) {
    return Values.convertOrZero(members.get(name.toLowerCase(Locale.ROOT)), type);
  }

  /** This struct with one member replaced. */
  public Struct with(String name, Type type, @Nullable Object value) {
    Map<String, Object> changed = new TreeMap<>(members);
    String key = name.toLowerCase(Locale.ROOT);
    if (value == null || value.equals(type.zero())) {
      changed.remove(key);
    } else {
      changed.put(key, value instanceof Container container ? container.copy() : value);
    }
    return new Struct(Collections.unmodifiableMap(changed));
  }
}
