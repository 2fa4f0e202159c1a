package dev.plinth.engine.modules;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * An allow list and a deny list of names, none of which need exist.
 *
 * @param explicit whether an empty allow list admits nothing, and not everything
 */
record NameFilter(List<String> allowed, List<String> denied, boolean explicit) {
  static final NameFilter OPEN = new NameFilter(List.of(), List.of(), false);

  /** Why the one that answers to some names is kept out. Denial wins. */
  Optional<String> refusal(Predicate<String> answersTo, String what) {
    if (denied.stream().anyMatch(answersTo)) {
      return Optional.of("it is denied for this " + what);
    }
    return (allowed.isEmpty() && !explicit) || allowed.stream().anyMatch(answersTo)
        ? Optional.empty()
        : Optional.of("it does not support this " + what);
  }

  /** Both lists united. As in Unreal, an empty allow list adopts the other's, and so narrows. */
  NameFilter united(NameFilter other) {
    return new NameFilter(
        joined(allowed, other.allowed), joined(denied, other.denied), explicit || other.explicit);
  }

  /** As {@link #united}, but a gate that admitted everything still does. */
  NameFilter widened(NameFilter other) {
    return united(
        allowed.isEmpty() && !explicit ? new NameFilter(List.of(), other.denied, false) : other);
  }

  static <T> List<T> joined(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().toList();
  }
}
