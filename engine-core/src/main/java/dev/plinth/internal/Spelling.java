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

  /**
   * The known name that a word is one slip of the finger from, unless the word is known itself.
   * This is far stricter than {@link #nearest}, since a slip is refused: two neighbours are
   * swapped, or one letter is doubled, added, dropped or changed. A digit or a lone capital tells
   * siblings apart, as in {@code SizeX} and {@code SizeY}, and is no slip.
   *
   * @param shortest the length below which any word is one letter from another, so that only a swap
   *     or a doubling counts
   */
  public static Optional<String> slipFor(String typed, Collection<String> known, int shortest) {
    return known.stream().anyMatch(typed::equalsIgnoreCase)
        ? Optional.empty()
        : known.stream().filter(name -> isSlip(typed, name, shortest)).findFirst();
  }

  private static boolean isSlip(String typed, String name, int shortest) {
    int at = 0;
    while (typed.regionMatches(true, at, name, at, 1)) {
      at++;
    }
    int extra = typed.length() - name.length();
    boolean swapped =
        extra == 0
            && typed.regionMatches(true, at, name, at + 1, 1)
            && typed.regionMatches(true, at + 1, name, at, 1)
            && endAlike(typed, at + 2, name, at + 2);
    if (swapped || name.length() < 3) {
      return swapped && name.length() >= 3;
    }
    if (!endAlike(typed, extra < 0 ? at : at + 1, name, extra > 0 ? at : at + 1)) {
      return false;
    }
    boolean doubled =
        extra > 0
            && typed.regionMatches(at, typed, at - 1, 1)
            && Character.isLetter(typed.charAt(at));
    boolean sibling =
        (extra >= 0 && standsAlone(typed, at)) || (extra <= 0 && standsAlone(name, at));
    return doubled || (name.length() >= shortest && !sibling);
  }

  private static boolean endAlike(String a, int fromA, String b, int fromB) {
    int length = a.length() - fromA;
    return length >= 0
        && length == b.length() - fromB
        && a.regionMatches(true, fromA, b, fromB, length);
  }

  private static boolean standsAlone(String word, int at) {
    return Character.isDigit(word.charAt(at))
        || (Character.isUpperCase(word.charAt(at))
            && (at + 1 == word.length() || !Character.isLowerCase(word.charAt(at + 1))));
  }

  /** The number of letters to add, drop or change to turn one name into the other. */
  public static int distance(String a, String b) {
    return LevenshteinDistance.getDefaultInstance()
        .apply(a.toLowerCase(Locale.ROOT), b.toLowerCase(Locale.ROOT));
  }
}
