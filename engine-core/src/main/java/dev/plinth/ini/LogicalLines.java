package dev.plinth.ini;

/**
 * Joins physical lines into logical ones, knowing nothing of sections or keys. After {@link
 * #advance}, the line is {@code buffer} between {@code from} and {@code to}.
 */
final class LogicalLines {
  private final String text;
  private final Dialect dialect;
  private final int limit;

  // Where each mark next occurs. One search serves many lines, and most lines are never scanned.
  private int lineFeed = -1;
  private int carriageReturn = -1;
  private int brace = -1;
  private int slashes = -1;
  private int pipe;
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
    int nul = text.indexOf('\0');
    this.limit = nul < 0 ? text.length() : nul;
    this.pipe = dialect == Dialect.RUNTIME_4 ? -1 : limit;
  }

  boolean advance() {
    if (next >= limit) {
      return false;
    }
    start = next;
    number = physical;
    end = endOfLine(start);
    cut = limit;
    buffer = text;
    from = start;
    to = end;
    if (dialect == Dialect.BUILD) {
      joinAsBuildTool();
    } else if (isContinued(start) || holdsMark()) {
      joinAsRuntime();
    }
    cut = Math.min(cut, end);
    next = past(end);
    return true;
  }

  private int endOfLine(int at) {
    lineFeed = lineFeed < at ? found(text.indexOf('\n', at)) : lineFeed;
    carriageReturn = carriageReturn < at ? found(text.indexOf('\r', at)) : carriageReturn;
    return Math.min(lineFeed, carriageReturn);
  }

  private boolean holdsMark() {
    brace = brace < start ? found(text.indexOf('{', start)) : brace;
    slashes = slashes < start ? found(text.indexOf("//", start)) : slashes;
    pipe = pipe < start ? found(text.indexOf('|', start)) : pipe;
    return brace < end || slashes < end || pipe < end;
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
        end = endOfLine(part);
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
      if (c == '"') {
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

  private int found(int at) {
    return at < 0 ? limit : Math.min(at, limit);
  }

  private static boolean isBreak(char c) {
    return c == '\n' || c == '\r';
  }
}
