package dev.plinth.ini;

/** What a line does to its key's list. */
public enum Operator {
  SET(""),
  ADD("+"),
  APPEND("."),
  REMOVE("-"),
  CLEAR("!"),
  EMPTY("^"),
  KEYED("@"),
  KEYED_EVERYWHERE("*");

  private final String sign;

  Operator(String sign) {
    this.sign = sign;
  }

  /** The operator that starts a name, as a dialect sees it. */
  public static Operator of(String name, Dialect dialect) {
    boolean runtime = dialect != Dialect.BUILD;
    return switch (name.isEmpty() ? ' ' : name.charAt(0)) {
      case '+' -> ADD;
      case '-' -> REMOVE;
      case '!' -> CLEAR;
      case '.' -> runtime ? APPEND : SET;
      case '@' -> runtime ? KEYED : SET;
      case '*' -> runtime ? KEYED_EVERYWHERE : SET;
      case '^' -> dialect == Dialect.RUNTIME ? EMPTY : SET;
      default -> SET;
    };
  }

  /** The character before the key, or nothing. */
  public String sign() {
    return sign;
  }

  /** Whether the line puts its value in the list. */
  public boolean stores() {
    return this == SET || this == ADD || this == APPEND;
  }
}
