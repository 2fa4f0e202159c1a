package dev.plinth.hal;

import java.util.Arrays;
import java.util.Objects;

/**
 * A list of changes to keys, oldest first, that is cleared and used again each frame. It allocates
 * only to grow. Not safe for several threads.
 */
public final class InputEvents {
  private Key[] keys = new Key[64];
  private float[] values = new float[keys.length];
  private int size;

  /** Appends a key's new value; {@link Key} gives the range of each. */
  public void add(Key key, float value) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
      values = Arrays.copyOf(values, 2 * size);
    }
    keys[size] = key;
    values[size++] = value;
  }

  /** Appends every event to another list, and clears this one. */
  public void drainTo(InputEvents other) {
    for (int i = 0; i < size; i++) {
      other.add(keys[i], values[i]);
    }
    clear();
  }

  /** The number of events. */
  public int size() {
    return size;
  }

  /** The key of an event. */
  public Key key(int index) {
    return keys[Objects.checkIndex(index, size)];
  }

  /** The value of an event. */
  public float value(int index) {
    return values[Objects.checkIndex(index, size)];
  }

  /** Forgets every event. */
  public void clear() {
    size = 0;
  }
}
