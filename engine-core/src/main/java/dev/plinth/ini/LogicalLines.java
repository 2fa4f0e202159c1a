package dev.plinth.ini;

/**
 * Joins physical lines into logical ones, knowing nothing of sections or keys. After {@link
 * #advance}, the line is {@code buffer} between {@code from} and {@code to}.
 */
final class LogicalLines {
  private final String text;
  private final Dialect dialect;
  private final Marks marks;

  /** The end of the text, or its first NUL once that has been met. */
  private int limit;

  private int physical = 1;

  String buffer = "";
  int from;
  int to;
  int number;
  int start;
  int end;
  int next;
  int cut;

  LogicalLines(String text, Dialect dialect) {
    this.text = text;
    this.dialect = dialect;
    this.marks = new Marks(text);
    this.limit = text.length();
  }

  boolean advance() {
    if (next >= limit) {
      return false;
    }
    start = next;
    number = physical;
    end = stop(start);
    cut = limit;
    buffer = text;
    from = start;
    to = end;
    if (dialect == Dialect.BUILD) {
      joinAsBuildTool();
    } else if (isContinued(start) || (end < limit && !isBreak(text.charAt(end)))) {
      joinAsRuntime();
    }
    cut = Math.min(cut, end);
    next = past(end);
    return true;
  }

  /** The end of a physical line or, for the runtime, an earlier character that may be special. */
  private int stop(int from) {
    for (int at = marks.next(from); ; at = marks.next(at + 1)) {
      char c = peek(at);
      if (c == '\0') {
        limit = at;
        return at;
      }
      if (isBreak(c) || (dialect != Dialect.BUILD && (c == '{' || c == '/' || c == '|'))) {
        return at;
      }
    }
  }

  private boolean isContinued(int lineStart) {
    return end > lineStart && end < limit && text.charAt(end - 1) == '\\';
  }

  private void joinAsBuildTool() {
    if (isContinued(start)) {
      StringBuilder joined = new StringBuilder().append(text, start, end);
      int part;
      do {
        part = past(end);
        end = stop(part);
        joined.append(text, part, end);
      } while (isContinued(part));
      use(joined.toString());
    }
  }

  private void joinAsRuntime() {
    StringBuilder joined = new StringBuilder();
    boolean quoted = false;
    int kept = -1;
    int depth = 0;
    int copied = start;
    int i = start;
    for (; i < limit; i++) {
      char c = text.charAt(i);
      if (c == '\0') {
        limit = i;
        break;
      } else if (c == '"') {
        quoted = !quoted;
      } else if (c == '\\' && quoted && (peek(i + 1) == '"' || peek(i + 1) == '\\')) {
        i++;
      } else if (isBreak(c) || (c == '\\' && isBreak(peek(i + 1)))) {
        if (c != '\\' && depth == 0) {
          break;
        }
        joined.append(text, copied, i).append(' ');
        copied = past(c == '\\' ? i + 1 : i);
        i = copied - 1;
      } else if (!quoted && (c == '{' || (c == '}' && depth > 0))) {
        depth += c == '{' ? 1 : -1;
        joined.append(text, copied, i);
        copied = i + 1;
      } else if (!quoted && kept < 0 && c == '/' && peek(i + 1) == '/') {
        kept = joined.length() + i - copied;
        cut = i;
      } else if (!quoted && kept < 0 && c == '|' && dialect == Dialect.RUNTIME_4) {
        break;
      }
    }
    end = i;
    if (copied == start) {
      to = Math.min(cut, end);
    } else {
      joined.append(text, copied, end);
      use(kept < 0 ? joined.toString() : joined.substring(0, kept));
    }
  }

  private void use(String joined) {
    buffer = joined;
    from = 0;
    to = joined.length();
  }

  /** Steps over whatever ends a line here. */
  private int past(int at) {
    if (isBreak(peek(at))) {
      physical++;
    }
    return Math.min(limit, peek(at) == '\r' && peek(at + 1) == '\n' ? at + 2 : at + 1);
  }

  private char peek(int at) {
    return at < limit ? text.charAt(at) : '\0';
  }

  private static boolean isBreak(char c) {
    return c == '\n' || c == '\r';
  }
}
