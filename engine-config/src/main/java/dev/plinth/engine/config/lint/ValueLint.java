package dev.plinth.engine.config.lint;

import dev.plinth.Problem;
import dev.plinth.command.Table;
import dev.plinth.engine.config.report.DeviceProfile;
import dev.plinth.ini.IniLine;
import dev.plinth.ini.IniValues;
import dev.plinth.ini.Operator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The faults that one {@code Key=value} line can have by itself. */
public final class ValueLint {
  private ValueLint() {}

  /** Where a {@code ;} or {@code #} that was meant to start a comment stands in a value, or -1. */
  public static int noteIn(String written) {
    if (written.indexOf(';') < 0 && written.indexOf('#') < 0) {
      return -1;
    }
    int scalar = scalarLength(written);
    if (scalar > 0
        && written.startsWith(";", scalar)
        && IniValues.numberLength(written.substring(scalar + 1).strip()) == 0
        && scalar + 1 < written.length()) {
      return scalar;
    }
    boolean quoted = false;
    for (int i = 0; i < written.length(); i++) {
      char c = written.charAt(i);
      boolean apart = i == 0 ? written.length() > 1 : Character.isWhitespace(written.charAt(i - 1));
      if (!quoted && apart && (c == ';' || written.startsWith("# ", i))) {
        return i;
      }
      quoted ^= c == '"';
      i += quoted && c == '\\' ? 1 : 0;
    }
    return -1;
  }

  /** After a bool or a number, words that follow a {@code ;} are a note even without a space. */
  private static int scalarLength(String written) {
    for (String word : List.of("true", "false")) {
      if (written.regionMatches(true, 0, word, 0, word.length())) {
        return word.length();
      }
    }
    return IniValues.numberLength(written);
  }

  /** The first fault of an entry in a file's text, without its place. */
  static @Nullable Problem check(IniLine line, String text) {
    String written = line.written();
    if (line.cut() < line.end()
        && !Character.isWhitespace(text.charAt(line.cut() - 1))
        && text.charAt(line.cut() - 1) != '"') {
      return reads("value-cut", line, "since // starts a comment", "put the value in quotes");
    }
    if (text.startsWith("|", line.end())) {
      return reads("value-cut", line, "since | ends a line in 4.x", "put the value in quotes");
    }
    if (line.operator() != Operator.SET
        && !line.key().isEmpty()
        && Character.isWhitespace(line.key().charAt(0))) {
      return Problem.of(
          "operator-space",
          "the space after " + line.operator().sign() + " is part of the key's name",
          "remove it");
    }
    if (written.indexOf('\uFFFD') >= 0) {
      return reads("value-encoding", line, "since the file is not UTF-8", "save it as UTF-8");
    }
    if (line.operator() != Operator.CLEAR
        && line.key().equalsIgnoreCase(DeviceProfile.VARIABLES)
        && DeviceProfile.nameIn(line.section()).isPresent()
        && !written.isEmpty()
        && written.indexOf('=') < 0) {
      return reads(
          "equals-missing",
          line,
          "which has no = and so sets no variable",
          "write CVars=Name=Value");
    }
    if (written.startsWith("\"")) {
      return quoted(line);
    }
    if (line.operator() != Operator.CLEAR && noteIn(written) >= 0) {
      return reads(
          "inline-comment",
          line,
          "since a comment cannot follow a value",
          "move the note to a line of its own");
    }
    boolean whole = line.cut() - line.start() == line.name().length() + 1 + written.length();
    return !whole && losesBraces(line, text)
        ? reads(
            "braces-dropped",
            line,
            "since braces outside quotes are deleted",
            "put the value in quotes")
        : null;
  }

  private static @Nullable Problem quoted(IniLine line) {
    String written = line.written();
    int close = 1;
    while (close < written.length() && written.charAt(close) != '"') {
      close += written.charAt(close) == '\\' ? 2 : 1;
    }
    String rest = close < written.length() ? written.substring(close + 1).strip() : "";
    if (!rest.isEmpty() && !rest.startsWith(";")) {
      return reads(
          "quote-cut",
          line,
          "since the text after the closing quote is lost",
          "quote the whole value, and write \\\" inside it");
    }
    boolean drive = written.startsWith(":\\", 2) && !written.startsWith("\\", 4);
    if (drive && !line.value().equals(IniValues.stripQuotes(written))) {
      return reads(
          "path-escape", line, "since a backslash inside quotes starts an escape", "use / or \\\\");
    }
    return null;
  }

  /** Braces that span lines are meant as Unreal's syntax. On one line they are meant as text. */
  private static boolean losesBraces(IniLine line, String text) {
    String raw = text.substring(line.start(), line.cut());
    return raw.indexOf('\n') < 0
        && raw.indexOf('\r') < 0
        && raw.indexOf('{') >= 0
        && !raw.stripTrailing().endsWith(line.written());
  }

  private static Problem reads(String code, IniLine line, String because, String mend) {
    return Problem.of(
        code,
        Table.printable(line.key())
            + " reads as "
            + LintFinding.quote(line.key(), line.value())
            + ", "
            + because,
        mend);
  }
}
