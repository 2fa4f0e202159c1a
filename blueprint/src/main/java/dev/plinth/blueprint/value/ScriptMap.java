package dev.plinth.blueprint.value;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map, in the order of insertion. String keys ignore case. */
public final class ScriptMap implements Container {
  private record Entry(@Nullable Object key, @Nullable Object value) {}

  private final Type keyType;
  private final Type valueType;
  private final Map<Object, Entry> entries = new LinkedHashMap<>();

  public ScriptMap(Type keyType, Type valueType) {
    this.keyType = keyType;
    this.valueType = valueType;
  }

  Type type() {
    return keyType.mapTo(valueType);
  }

  public void put(@Nullable Object key, @Nullable Object value) {
    entries.put(Values.key(key), new Entry(key, value));
  }

  public boolean contains(@Nullable Object key) {
    return entries.containsKey(Values.key(key));
  }

  /** A key's value, or zero. */
  public @Nullable Object get(@Nullable Object key) {
    Entry entry = entries.get(Values.key(key));
    return entry == null ? valueType.zero() : entry.value();
  }

  /** Whether it was there. */
  public boolean remove(@Nullable Object key) {
    return entries.remove(Values.key(key)) != null;
  }

  public ScriptArray keys() {
    ScriptArray keys = new ScriptArray(keyType);
    entries.values().forEach(entry -> keys.add(entry.key()));
    return keys;
  }

  public ScriptArray values() {
    ScriptArray values = new ScriptArray(valueType);
    entries.values().forEach(entry -> values.add(entry.value()));
    return values;
  }

  /** A snapshot of the entries. */
  public Map<@Nullable Object, @Nullable Object> toMap() {
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    entries.values().forEach(entry -> map.put(entry.key(), entry.value()));
    return map;
  }

  @Override
  public int size() {
    return entries.size();
  }

  @Override
  public void clear() {
    entries.clear();
  }

  @Override
  public ScriptMap copy() {
    ScriptMap copy = new ScriptMap(keyType, valueType);
    copy.entries.putAll(entries);
    return copy;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ScriptMap map && entries.equals(map.entries);
  }

  @Override
  public int hashCode() {
    return entries.hashCode();
  }

  @Override
  public String toString() {
    return toMap().toString();
  }
}
