package dev.plinth.ini;

/**
 * One logical line that is not blank, and where it lies in the text that it was read from.
 *
 * @param section the section that is open after this line, or empty
 * @param name an entry's key with its operator, or the whole of any other line
 * @param written an entry's value before unquoting
 * @param number its first physical line, counted from 1
 * @param start the offset of its first character
 * @param end the offset of what ends it
 * @param next the offset of the following line
 * @param cut the offset of the {@code //} that discards the rest, or {@code end}
 */
public record IniLine(
    Kind kind,
    Dialect dialect,
    String section,
    String name,
    String written,
    int number,
    int start,
    int end,
    int next,
    int cut) {

  /** What a line is taken for. */
  public enum Kind {
    HEADER,
    ENTRY,
    /** A key and a value outside any section, which is ignored. */
    STRAY,
    COMMENT,
    /** Any other text, which is ignored. */
    OTHER
  }

  /** An entry's operator. */
  public Operator operator() {
    return Operator.of(name, dialect);
  }

  /** An entry's key without its operator. */
  public String key() {
    String key = name.substring(operator().sign().length());
    return dialect == Dialect.BUILD ? key.stripLeading() : key;
  }

  /** An entry's value. */
  public String value() {
    return dialect == Dialect.BUILD ? IniValues.stripQuotes(written) : IniValues.unquote(written);
  }

  /** Whether this is an entry for the key, in any letter case and with any operator. */
  public boolean touches(String section, String key) {
    return kind == Kind.ENTRY
        && this.section.equalsIgnoreCase(section)
        && key().equalsIgnoreCase(key);
  }
}
