package dev.plinth.blueprint.value;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A set, in the order of insertion. Strings ignore case. */
public final class ScriptSet implements Container {
  private final Map<Object, @Nullable Object> items = new LinkedHashMap<>();

  private final Type element;

  public ScriptSet(Type element) {
    this.element = element;
  }

  public Type element() {
    return element;
  }

  public void add(@Nullable Object item) {
    items.putIfAbsent(Values.key(item), item);
  }

  public boolean contains(@Nullable Object item) {
    return items.containsKey(Values.key(item));
  }

  /** Whether it was there. */
  public boolean remove(@Nullable Object item) {
    return items.keySet().remove(Values.key(item));
  }

  /** A snapshot of the items. */
  public List<@Nullable Object> toList() {
    return new ArrayList<>(items.values());
  }

  @Override
  public int size() {
    return items.size();
  }

  @Override
  public void clear() {
    items.clear();
  }

  @Override
  public ScriptSet copy() {
    ScriptSet copy = new ScriptSet(element);
    copy.items.putAll(items);
    return copy;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ScriptSet set && items.equals(set.items);
  }

  @Override
  public int hashCode() {
    return items.hashCode();
  }

  @Override
  public String toString() {
    return items.values().toString();
  }
}
