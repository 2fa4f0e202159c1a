package dev.plinth.engine.config.merge;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Named things in the order of their arrival, found in any letter case without allocating. Each
 * thing is its own node, since a large hierarchy spends most of its load on making objects.
 */
final class NameTable<N extends NameTable.Node<N>> {
  /** What a table holds. */
  abstract static class Node<N> {
    final String name;
    int hash;
    @Nullable N sameBucket;
    @Nullable N following;

    Node(String name) {
      this.name = name;
    }
  }

  private @Nullable N[] buckets = newBuckets(16);
  private @Nullable N first;
  private @Nullable N last;
  private int size;

  @Nullable N get(String name) {
    return get(name, hash(name));
  }

  /** The thing of a name, which is made and added if the name is new. */
  N open(String name, Function<String, N> fresh) {
    int hash = hash(name);
    N node = get(name, hash);
    if (node == null) {
      node = fresh.apply(name);
      node.hash = hash;
      add(node);
    }
    return node;
  }

  List<N> list() {
    List<N> all = new ArrayList<>(size);
    for (N node = first; node != null; node = node.following) {
      all.add(node);
    }
    return all;
  }

  private @Nullable N get(String name, int hash) {
    N node = buckets[hash & (buckets.length - 1)];
    while (node != null && !(node.hash == hash && isSame(name, node.name))) {
      node = node.sameBucket;
    }
    return node;
  }

  static boolean isSame(String a, String b) {
    return a.equals(b) || a.equalsIgnoreCase(b);
  }

  private void add(N node) {
    if (last == null) {
      first = node;
    } else {
      last.following = node;
    }
    last = node;
    if (++size <= buckets.length * 2) {
      link(node);
      return;
    }
    buckets = newBuckets(buckets.length * 8);
    for (N each = first; each != null; each = each.following) {
      link(each);
    }
  }

  private void link(N node) {
    int bucket = node.hash & (buckets.length - 1);
    node.sameBucket = buckets[bucket];
    buckets[bucket] = node;
  }

  @SuppressWarnings("unchecked") // The array never leaves the table.
  private static <N extends Node<N>> @Nullable N[] newBuckets(int count) {
    return (N[]) new Node<?>[count];
  }

  private static int hash(String name) {
    int hash = 0;
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      hash = 31 * hash + ((c < 0x80 ? c : Character.toLowerCase(Character.toUpperCase(c))) | 0x20);
    }
    return hash ^ (hash >>> 15);
  }
}
