package dev.plinth.ini;

/**
 * Reads lines as Unreal's runtime does. Operators stay part of the key; applying them is the
 * caller's job.
 */
public final class IniReader {
  /** Receives what a file holds, in order. Lines count from 1. */
  public interface Listener {
    /** A section header. */
    void section(String name, int line);

    /** A key with its unquoted value, inside a section. */
    void entry(String key, String value, int line);
  }

  private final String text;
  private final int end;
  private int position;
  private int line = 1;

  private IniReader(String text) {
    this.text = text;
    int nul = text.indexOf('\0');
    this.end = nul < 0 ? text.length() : nul;
  }

  /** Reads a whole file. No text is malformed: Unreal ignores what it does not understand. */
  public static void read(String text, Listener listener) {
    IniReader reader = new IniReader(text);
    boolean inSection = false;
    while (reader.position < reader.end) {
      int first = reader.line;
      String logical = reader.logicalLine().stripTrailing();
      int equals = logical.indexOf('=');
      if (logical.startsWith("[") && logical.endsWith("]")) {
        inSection = true;
        listener.section(logical.substring(1, logical.length() - 1), first);
      } else if (inSection && equals >= 0 && !logical.startsWith(";")) {
        String key = logical.substring(0, equals).strip();
        listener.entry(
            key.startsWith("~") ? key.substring(1) : key,
            IniValues.unquote(logical.substring(equals + 1).strip()),
            first);
      }
    }
  }

  private String logicalLine() {
    StringBuilder out = new StringBuilder();
    boolean quoted = false;
    int cut = -1;
    int depth = 0;
    while (position < end) {
      char c = text.charAt(position++);
      char next = position < end ? text.charAt(position) : '\0';
      if (c == '\r' || c == '\n') {
        endLine(c);
        if (depth == 0) {
          break;
        }
        out.append(' ');
      } else if (c == '\\' && (next == '\r' || next == '\n')) {
        endLine(text.charAt(position++));
        out.append(' ');
      } else if (quoted && c == '\\' && (next == '"' || next == '\\')) {
        out.append(c).append(text.charAt(position++));
      } else if (!quoted && c == '{') {
        depth++;
      } else if (!quoted && c == '}' && depth > 0) {
        depth--;
      } else {
        if (!quoted && c == '/' && next == '/' && cut < 0) {
          cut = out.length();
        }
        quoted ^= c == '"';
        out.append(c);
      }
    }
    return cut < 0 ? out.toString() : out.substring(0, cut);
  }

  private void endLine(char terminator) {
    if (terminator == '\r' && position < end && text.charAt(position) == '\n') {
      position++;
    }
    line++;
  }
}
