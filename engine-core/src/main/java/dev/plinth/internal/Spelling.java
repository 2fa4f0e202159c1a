package dev.plinth.internal;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the name that a user probably meant. Letter case is ignored. */
public final class Spelling {
  private Spelling() {}

  /** The nearest known name, unless more than about a third of the letters would have to change. */
  public static Optional<String> nearest(String typed, Collection<String> known) {
    int limit = Math.max(2, typed.length() / 3);
    return known.stream()
        .filter(name -> Math.abs(name.length() - typed.length()) <= limit)
        .filter(name -> distance(typed, name) <= limit)
        .min(Comparator.comparingInt(name -> distance(typed, name)));
  }

  /** A mend for a {@link Problem}: "did you mean ...?" where a name is near, else the fallback. */
  public static String mend(String typed, Collection<String> known, String fallback) {
    return nearest(typed, known).map(name -> "did you mean " + name + "?").orElse(fallback);
  }

  /** The number of letters to add, drop or change to turn one name into the other. */
  public static int distance(String a, String b) {
    return LevenshteinDistance.getDefaultInstance()
        .apply(a.toLowerCase(Locale.ROOT), b.toLowerCase(Locale.ROOT));
  }
}
