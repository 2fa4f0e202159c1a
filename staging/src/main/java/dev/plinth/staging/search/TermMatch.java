package dev.plinth.staging.search;

import dev.plinth.internal.report.Suppression;
import dev.plinth.internal.terms.Occurrence;
import java.util.List;
import java.util.regex.Pattern;

/** A term's letters in some bytes. Immutable. */
public final class TermMatch {
  /** How much of a line is shown on each side. */
  private static final int SHOWN = 120;

  private static final Pattern QUALIFIER = Pattern.compile("\\b\\w*Platforms?(\\.|::)\\z");

  final Encoding encoding;
  final Occurrence seen;

  /** Where it starts in the bytes. */
  final int from;

  TermMatch(String term, Encoding encoding, byte[] bytes, int from, int to, int end) {
    int left = Math.min(Occurrence.CONTEXT, from / encoding.width);
    int right = Math.min(Occurrence.CONTEXT, (end - to) / encoding.width);
    this.encoding = encoding;
    this.from = from;
    seen =
        new Occurrence(
            term,
            encoding.units(bytes, from - left * encoding.width, left),
            encoding.units(bytes, from, (to - from) / encoding.width),
            encoding.units(bytes, to, right));
  }

  private TermMatch(TermMatch wider, Occurrence seen) {
    this.encoding = wider.encoding;
    this.from = wider.from;
    this.seen = seen;
  }

  /** The same with no more than so many bytes on each side. */
  TermMatch within(long left, long right) {
    String before = seen.before();
    String after = seen.after();
    return new TermMatch(
        this,
        new Occurrence(
            seen.term(),
            before.substring((int) Math.max(0, before.length() - left / encoding.width)),
            seen.spelling(),
            after.substring(0, (int) Math.min(after.length(), right / encoding.width))));
  }

  /** The term as its platform spells it. */
  public String term() {
    return seen.term();
  }

  /**
   * The whole identifier that holds the term. A member of an enum of platforms has the enum's name
   * too.
   */
  public String identifier() {
    String head = seen.head();
    if (head.isEmpty() && (seen.before().endsWith(".") || seen.before().endsWith("::"))) {
      head =
          QUALIFIER
              .matcher(seen.left())
              .results()
              .map(found -> found.group())
              .findFirst()
              .orElse("");
    }
    return encoding.text(head + seen.spelling() + seen.tail());
  }

  /** The line that holds the term. A long one is cut between words, so no half of a term shows. */
  public String line() {
    String left = seen.left();
    String right = seen.right();
    if (left.length() > SHOWN) {
      left = "..." + left.substring(left.length() - SHOWN).replaceFirst("^\\w+", "");
    }
    if (right.length() > SHOWN) {
      right = right.substring(0, SHOWN).replaceFirst("\\w+$", "") + "...";
    }
    return encoding.text(left + seen.spelling() + right).replace("\uFEFF", "").strip();
  }

  /**
   * Whether a comment allows its identifier. The comment itself passes only while it has something
   * to cover.
   */
  public boolean isSuppressed() {
    String line = encoding.text(seen.left() + seen.spelling() + seen.right());
    String identifier = identifier();
    if (Suppression.isAlone(line)) {
      String next = encoding.text(seen.after().lines().skip(1).findFirst().orElse(""));
      return Suppression.covers(line, next, identifier) && next.contains(identifier);
    }
    List<String> above = (seen.before() + ".").lines().toList();
    String previous = above.size() < 2 ? "" : encoding.text(above.get(above.size() - 2));
    return Suppression.covers(previous, line, identifier)
        && Suppression.without(line).contains(identifier);
  }

  /** The number of bytes that the term takes. */
  int length() {
    return seen.spelling().length() * encoding.width;
  }
}
