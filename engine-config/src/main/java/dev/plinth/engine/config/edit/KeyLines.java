package dev.plinth.engine.config.edit;

import dev.plinth.config.ConfigKey;
import dev.plinth.engine.config.lint.ValueLint;
import dev.plinth.ini.Dialect;
import dev.plinth.ini.IniLine;
import dev.plinth.ini.IniQuoting;
import dev.plinth.ini.IniReader;
import dev.plinth.ini.Operator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lines of one key in a file's text. Each edit gives a new text; no other key is touched. */
final class KeyLines {
  private final String text;
  private final Dialect dialect;
  private final ConfigKey key;
  private final List<IniLine> all;
  private final List<IniLine> own;
  private final String lineEnd;

  KeyLines(String text, Dialect dialect, ConfigKey key) {
    this.text = text;
    this.dialect = dialect;
    this.key = key;
    all = IniReader.lines(text, dialect);
    own = all.stream().filter(line -> line.touches(key.section(), key.key())).toList();
    int feed = text.indexOf('\n');
    lineEnd =
        feed > 0 && text.charAt(feed - 1) == '\r'
            ? "\r\n"
            : feed < 0 && text.contains("\r") ? "\r" : "\n";
  }

  String text() {
    return text;
  }

  List<IniLine> lines() {
    return own;
  }

  /** Gives a line another value. Its key's spelling, its spacing and its comment stay. */
  KeyLines withValue(IniLine line, String value) {
    int from = text.indexOf('=', line.start()) + 1;
    while (from < line.cut() && isBlank(text.charAt(from))) {
      from++;
    }
    // A // that follows the value directly was meant as part of it, as in a URL.
    int to =
        line.cut() == line.end() || isBlank(text.charAt(line.cut() - 1)) ? line.cut() : line.end();
    if (text.substring(line.start(), line.end()).lines().count() > 1) {
      to = line.end();
    }
    while (to > from && isBlank(text.charAt(to - 1))) {
      to--;
    }
    // A note after the value is read as part of it, so it survives only on a line of its own.
    int note = ValueLint.noteIn(line.written());
    String above = note < 0 ? "" : ";" + line.written().substring(note + 1) + lineEnd;
    String gap = to < line.end() && !isBlank(text.charAt(to)) ? " " : "";
    String written = IniQuoting.value(line.operator(), line.key(), value, dialect);
    return checked(
        List.of(
            text.substring(0, line.start())
                + above
                + text.substring(line.start(), from)
                + written
                + gap
                + text.substring(to)));
  }

  KeyLines without(Predicate<IniLine> unwanted) {
    StringBuilder out = new StringBuilder();
    int copied = 0;
    for (IniLine line : own) {
      if (unwanted.test(line)) {
        out.append(text, copied, line.start());
        copied = line.next();
      }
    }
    return checked(List.of(out.append(text, copied, text.length()).toString()));
  }

  /** Adds a line after the key's last, or else at the end of its section, which may be new. */
  KeyLines with(Operator operator, String value) {
    String name = own.isEmpty() ? key.key() : own.getLast().key();
    String added = operator.sign() + name + "=" + IniQuoting.value(operator, name, value, dialect);
    IniLine anchor = own.isEmpty() ? endOfSection() : own.getLast();
    int at =
        anchor != null
            ? anchor.next()
            : text.indexOf('\0') >= 0 ? text.indexOf('\0') : text.length();
    String before = text.substring(0, at);
    boolean open = !before.isEmpty() && !before.endsWith("\n") && !before.endsWith("\r");
    if (anchor == null) {
      boolean spaced = before.isBlank() || before.endsWith(lineEnd + lineEnd);
      added = (spaced ? "" : lineEnd) + IniQuoting.header(key.section(), dialect) + lineEnd + added;
    }
    added = open && at == text.length() ? lineEnd + added : added + lineEnd;
    // A backslash at the end of the file would join the new line; a space or a blank line stops it.
    String rest = added + text.substring(at);
    return checked(
        Stream.of("", " ", lineEnd).map(gap -> before + gap + rest).toList(), own.size() + 1);
  }

  private @Nullable IniLine endOfSection() {
    for (IniLine line : all.reversed()) {
      if ((line.kind() == IniLine.Kind.ENTRY || line.kind() == IniLine.Kind.HEADER)
          && line.section().equalsIgnoreCase(key.section())) {
        return line;
      }
    }
    return null;
  }

  private KeyLines checked(List<String> candidates) {
    return checked(candidates, 0);
  }

  private KeyLines checked(List<String> candidates, int leastLines) {
    for (String candidate : candidates) {
      KeyLines edited = new KeyLines(candidate, dialect, key);
      if (edited.own.size() >= leastLines && edited.others().equals(others())) {
        return edited;
      }
    }
    throw LayerEdit.unsafe();
  }

  private List<List<String>> others() {
    return all.stream()
        .filter(
            line -> line.kind() == IniLine.Kind.ENTRY && !line.touches(key.section(), key.key()))
        .map(line -> List.of(line.section(), line.name(), line.value()))
        .toList();
  }

  private static boolean isBlank(char c) {
    return c == ' ' || c == '\t';
  }
}
