package dev.plinth.ini;

import dev.plinth.ini.IniLine.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads lines as one of Unreal's programs does. No text is malformed: they ignore what they do not
 * understand. Applying operators is the caller's job. A reader belongs to one thread.
 */
public final class IniReader {
  /** Receives what a file holds, in order. Lines count from 1. */
  public interface Listener {
    /** A section header. */
    void section(String name, int line);

    /** A key, with any operator, and its unquoted value, inside a section. */
    void entry(String key, String value, int line);
  }

  private final LogicalLines lines;
  private final Dialect dialect;
  private String section = "";
  private boolean inSection;

  public IniReader(String text, Dialect dialect) {
    this.lines = new LogicalLines(text, dialect);
    this.dialect = dialect;
  }

  /** Reads a whole file as the runtime does. */
  public static void read(String text, Listener listener) {
    IniReader reader = new IniReader(text, Dialect.RUNTIME);
    for (IniLine line = reader.next(); line != null; line = reader.next()) {
      if (line.kind() == Kind.HEADER) {
        listener.section(line.section(), line.number());
      } else if (line.kind() == Kind.ENTRY) {
        listener.entry(line.name(), line.value(), line.number());
      }
    }
  }

  /** Every line of a file that is not blank. */
  public static List<IniLine> lines(String text, Dialect dialect) {
    List<IniLine> all = new ArrayList<>();
    IniReader reader = new IniReader(text, dialect);
    for (IniLine line = reader.next(); line != null; line = reader.next()) {
      all.add(line);
    }
    return all;
  }

  /** The next line that is not blank, or null at the end. */
  public @Nullable IniLine next() {
    while (lines.advance()) {
      int to = trimEnd(lines.from, lines.to);
      if (to > lines.from) {
        return classify(dialect == Dialect.BUILD ? trimStart(lines.from, to) : lines.from, to);
      }
      if (lines.cut < lines.end) {
        return line(Kind.COMMENT, "", "");
      }
    }
    return null;
  }

  private IniLine classify(int from, int to) {
    String text = lines.buffer;
    char first = text.charAt(from);
    boolean build = dialect == Dialect.BUILD;
    if (first == '[' && text.charAt(to - 1) == ']') {
      inSection = true;
      section = text.substring(from + 1, to - 1);
      return line(Kind.HEADER, text.substring(from, to), "");
    }
    if (first == ';' || (build && text.startsWith("//", from))) {
      return line(Kind.COMMENT, text.substring(from, to), "");
    }
    if (build && first == '[') {
      inSection = false;
      section = "";
      return line(Kind.OTHER, text.substring(from, to), "");
    }
    int equals = text.indexOf('=', from, to);
    if (equals < 0) {
      boolean clears = build && inSection && first == '!';
      return line(clears ? Kind.ENTRY : Kind.OTHER, text.substring(from, to), "");
    }
    int key = trimStart(from, equals);
    if (!build && text.charAt(key) == '~') {
      key++;
    }
    return line(
        inSection ? Kind.ENTRY : Kind.STRAY,
        text.substring(key, trimEnd(key, equals)),
        text.substring(trimStart(equals + 1, to), to));
  }

  private IniLine line(Kind kind, String name, String written) {
    return new IniLine(
        kind,
        dialect,
        section,
        name,
        written,
        lines.number,
        lines.start,
        lines.end,
        lines.next,
        lines.cut);
  }

  private int trimStart(int from, int to) {
    while (from < to && isSpace(lines.buffer.charAt(from))) {
      from++;
    }
    return from;
  }

  private int trimEnd(int from, int to) {
    while (to > from && isSpace(lines.buffer.charAt(to - 1))) {
      to--;
    }
    return to;
  }

  private static boolean isSpace(char c) {
    return (c <= ' ' || c > '~') && Character.isWhitespace(c);
  }
}
