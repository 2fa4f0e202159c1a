package dev.plinth.core.config.merge;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A map in insertion order whose names ignore case, and whose look-ups allocate nothing. A name
 * asked in the spelling that it was put with costs one hash look-up.
 */
final class NameMap<V> {
  private final Map<String, V> entries = new LinkedHashMap<>();

  /** The same names, placed by a hash that ignores case, with linear probing. */
  private @Nullable String[] spellings = new String[8];

  private int[] hashes = new int[8];

  @Nullable V get(String name) {
    V value = entries.get(name);
    if (value != null) {
      return value;
    }
    String spelling = spellings[slot(name, hash(name))];
    return spelling == null ? null : entries.get(spelling);
  }

  /** The value of a name, which is made and added if the name is new. */
  V open(String name, Supplier<V> fresh) {
    V value = entries.get(name);
    if (value != null) {
      return value;
    }
    int hash = hash(name);
    int slot = slot(name, hash);
    if (spellings[slot] != null) {
      return Objects.requireNonNull(entries.get(spellings[slot]));
    }
    value = fresh.get();
    entries.put(name, value);
    spellings[slot] = name;
    hashes[slot] = hash;
    if (entries.size() * 2 > spellings.length) {
      grow();
    }
    return value;
  }

  /** The same names with other values. A name whose value becomes null is left out. */
  <R> NameMap<R> mapped(Function<V, @Nullable R> change) {
    NameMap<R> mapped = new NameMap<>();
    mapped.spellings = spellings;
    mapped.hashes = hashes;
    for (Map.Entry<String, V> entry : entries.entrySet()) {
      R value = change.apply(entry.getValue());
      if (value != null) {
        mapped.entries.put(entry.getKey(), value);
      }
    }
    return mapped;
  }

  Map<String, V> entries() {
    return entries;
  }

  private void grow() {
    @Nullable String[] names = spellings;
    int[] known = hashes;
    spellings = new String[names.length * 4];
    hashes = new int[spellings.length];
    for (int i = 0; i < names.length; i++) {
      String name = names[i];
      if (name != null) {
        int slot = slot(name, known[i]);
        spellings[slot] = name;
        hashes[slot] = known[i];
      }
    }
  }

  private int slot(String name, int hash) {
    int mask = spellings.length - 1;
    int slot = hash & mask;
    while (spellings[slot] != null
        && !(hashes[slot] == hash && name.equalsIgnoreCase(spellings[slot]))) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private static int hash(String name) {
    int hash = 0;
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      hash = 31 * hash + ((c < 0x80 ? c : Character.toLowerCase(Character.toUpperCase(c))) | 0x20);
    }
    hash *= 0x9E3779B9;
    return hash ^ (hash >>> 16);
  }
}
