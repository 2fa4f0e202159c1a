package dev.plinth.staging.search;

/** The letters of a term, with what stands on either side of them. Immutable. */
public final class TermMatch {
  /** How many code units are kept on each side. */
  static final int CONTEXT = 120;

  final Encoding encoding;
  final String before;
  final String spelling;
  final String after;
  private final String term;

  private TermMatch(String term, Encoding encoding, String before, String spelling, String after) {
    this.term = term;
    this.encoding = encoding;
    this.before = before;
    this.spelling = spelling;
    this.after = after;
  }

  static TermMatch of(String term, Encoding encoding, byte[] bytes, int from, int to, int end) {
    int left = Math.min(CONTEXT, from / encoding.width);
    int right = Math.min(CONTEXT, (end - to) / encoding.width);
    return new TermMatch(
        term,
        encoding,
        encoding.units(bytes, from - left * encoding.width, left),
        encoding.units(bytes, from, (to - from) / encoding.width),
        encoding.units(bytes, to, right));
  }

  /** The term as its platform spells it. */
  public String term() {
    return term;
  }

  /** The whole identifier that holds the term. */
  public String identifier() {
    return encoding.text(Words.head(before) + spelling + Words.tail(after));
  }

  /** The line that holds the term. A long one is cut between words, so no half of a term shows. */
  public String line() {
    int start = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
    String left = before.substring(start);
    String right = after.lines().findFirst().orElse("");
    if (left.length() == CONTEXT) {
      left = "..." + left.substring(Words.tail(left).length());
    }
    if (right.length() == CONTEXT) {
      right = right.substring(0, CONTEXT - Words.head(right).length()) + "...";
    }
    return encoding.text(left + spelling + right).replace("\uFEFF", "").strip();
  }

  /** Whether the letters are meant as the term, and are neither part of a word nor an accident. */
  boolean isMention() {
    return Words.standsAlone(this) && !Accidents.explains(this);
  }

  /** The number of bytes that the term takes. */
  int length() {
    return spelling.length() * encoding.width;
  }
}
