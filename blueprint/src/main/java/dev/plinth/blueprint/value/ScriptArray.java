package dev.plinth.blueprint.value;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An array. Integers and reals are stored unboxed. Callers check indices against {@link #size()}.
 */
public final class ScriptArray implements Container {
  private static final int[] NO_INTS = {};
  private static final double[] NO_REALS = {};
  private static final @Nullable Object[] NO_ITEMS = {};

  private final Type element;
  private final Class<?> stored;
  private int[] ints = NO_INTS;
  private double[] reals = NO_REALS;
  private @Nullable Object[] items = NO_ITEMS;
  private int size;

  public ScriptArray(Type element) {
    this.element = element;
    this.stored = element.kind().javaType;
  }

  /** An array of values that are of the element type already. */
  public static ScriptArray of(Type element, Collection<? extends @Nullable Object> values) {
    ScriptArray array = new ScriptArray(element);
    for (Object value : values) {
      array.add(value);
    }
    return array;
  }

  public Type element() {
    return element;
  }

  @Override
  public int size() {
    return size;
  }

  public boolean has(int index) {
    return index >= 0 && index < size;
  }

  public int intAt(int index) {
    return ints[index];
  }

  public double realAt(int index) {
    return reals[index];
  }

  public @Nullable Object get(int index) {
    if (stored == int.class) {
      return ints[index];
    }
    return stored == double.class ? (Object) reals[index] : items[index];
  }

  public void setInt(int index, int value) {
    ints[index] = value;
  }

  public void setReal(int index, double value) {
    reals[index] = value;
  }

  public void set(int index, @Nullable Object value) {
    if (stored == int.class) {
      ints[index] = (Integer) requireNonNull(value);
    } else if (stored == double.class) {
      reals[index] = (Double) requireNonNull(value);
    } else {
      items[index] = value;
    }
  }

  public int addInt(int value) {
    if (size == ints.length) {
      grow();
    }
    ints[size] = value;
    return size++;
  }

  public int addReal(double value) {
    if (size == reals.length) {
      grow();
    }
    reals[size] = value;
    return size++;
  }

  /** Appends a value and gives its index. */
  public int add(@Nullable Object value) {
    if (size == ints.length + reals.length + items.length) {
      grow();
    }
    set(size, value);
    return size++;
  }

  /** Cuts the array, or fills it up with zeros. */
  public void resize(int length) {
    if (length > ints.length + reals.length + items.length) {
      take(this, Math.max(length, size + size / 2));
    }
    // What lies past the end is kept at zero, so growing has only objects to fill in.
    int from = Math.min(size, length);
    if (stored == int.class) {
      Arrays.fill(ints, from, size, 0);
    } else if (stored == double.class) {
      Arrays.fill(reals, from, size, 0);
    } else {
      Arrays.fill(items, from, Math.max(size, length), length > size ? element.zero() : null);
    }
    size = length;
  }

  @Override
  public void clear() {
    resize(0);
  }

  @Override
  public ScriptArray copy() {
    ScriptArray copy = new ScriptArray(element);
    copy.take(this, size);
    copy.size = size;
    return copy;
  }

  /** A snapshot of the items. */
  public List<@Nullable Object> toList() {
    List<@Nullable Object> list = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      list.add(get(i));
    }
    return list;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ScriptArray array && toList().equals(array.toList());
  }

  @Override
  public int hashCode() {
    return toList().hashCode();
  }

  @Override
  public String toString() {
    return toList().toString();
  }

  private void grow() {
    take(this, Math.max(8, size + size / 2));
  }

  private void take(ScriptArray from, int capacity) {
    if (stored == int.class) {
      ints = Arrays.copyOf(from.ints, capacity);
    } else if (stored == double.class) {
      reals = Arrays.copyOf(from.reals, capacity);
    } else {
      items = Arrays.copyOf(from.items, capacity);
    }
  }
}
