package dev.plinth;

/**
 * Something wrong, as plain text that pins no class loader.
 *
 * @param code a stable name in lower case with hyphens, for scripts and tests
 * @param file the file at fault, or empty
 * @param line the line at fault, counted from 1, or 0
 * @param cause what is wrong
 * @param mend what to do about it, or empty
 */
public record Problem(String code, String file, int line, String cause, String mend) {
  /** A problem that belongs to no file. */
  public static Problem of(String code, String cause, String mend) {
    return new Problem(code, "", 0, cause, mend);
  }

  /** The same problem at a place. */
  public Problem at(String file, int line) {
    return new Problem(code, file, line, cause, mend);
  }

  /** The cause and the mend as one sentence. */
  public String sentence() {
    return mend.isEmpty() ? cause : cause + "; " + mend;
  }

  /** The form that terminals and editors link: {@code file:line: cause; mend [code]}. */
  @Override
  public String toString() {
    String place = file.isEmpty() ? "" : line > 0 ? file + ":" + line + ": " : file + ": ";
    return place + sentence() + " [" + code + "]";
  }
}
