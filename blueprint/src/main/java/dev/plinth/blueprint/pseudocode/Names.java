package dev.plinth.blueprint.pseudocode;

import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Gives each thing of one graph a name of its own, made from words of the graph and never from its
 * layout.
 */
final class Names {
  private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}\\p{N}_]+");

  private final IdentityHashMap<Object, String> given = new IdentityHashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();

  /** The name of a node or a pin. The second to ask for some words gets {@code Words#2}. */
  String of(Object thing, Supplier<String> words) {
    return given.computeIfAbsent(
        thing,
        _ -> {
          String word = NOT_A_WORD.matcher(words.get()).replaceAll("");
          int nth = counts.merge(word, 1, Integer::sum);
          return nth == 1 ? word : word + "#" + nth;
        });
  }

  /**
   * Lets the next block start counting again, so that a change in one event renames nothing in
   * another.
   */
  void restart(Collection<?> forgotten) {
    forgotten.forEach(given::remove);
    counts.clear();
  }
}
