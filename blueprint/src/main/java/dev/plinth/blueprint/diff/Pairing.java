package dev.plinth.blueprint.diff;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Matches the things of two versions, by the first of several keys on which they agree. */
final class Pairing {
  /** The two versions of one thing, of which one may be absent. */
  record Pair<T>(@Nullable T before, @Nullable T after) {
    T latest() {
      return requireNonNull(after == null ? before : after);
    }
  }

  private Pairing() {}

  /**
   * The later version's things in their order, and then those that went. An empty key matches
   * nothing.
   */
  static <T> List<Pair<T>> of(List<T> before, List<T> after, List<Function<T, String>> keys) {
    IdentityHashMap<T, T> partners = new IdentityHashMap<>();
    Set<T> matched = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Function<T, String> key : keys) {
      Map<String, Deque<T>> open = new HashMap<>();
      before.stream()
          .filter(old -> !matched.contains(old))
          .forEach(old -> open.computeIfAbsent(key.apply(old), _ -> new ArrayDeque<>(1)).add(old));
      open.remove("");
      for (T now : after) {
        Deque<T> candidates = partners.containsKey(now) ? null : open.get(key.apply(now));
        if (candidates != null && !candidates.isEmpty()) {
          partners.put(now, candidates.element());
          matched.add(candidates.remove());
        }
      }
    }
    List<Pair<T>> pairs = new ArrayList<>();
    after.forEach(now -> pairs.add(new Pair<>(partners.get(now), now)));
    before.stream()
        .filter(old -> !matched.contains(old))
        .forEach(old -> pairs.add(new Pair<>(old, null)));
    return pairs;
  }
}
