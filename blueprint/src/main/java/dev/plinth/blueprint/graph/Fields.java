package dev.plinth.blueprint.graph;

import dev.plinth.PlinthException;
import java.util.ArrayList;
import java.util.List;

/**
 * The items of one pair of parentheses, such as {@code (A=1,B=(x,y),"z")}. Values stay as they were
 * written, to be taken apart on demand. Keys ignore case; an item without one has the empty key.
 */
public record Fields(List<String> keys, List<String> values) {
  private static final int MAX_DEPTH = 64;
  private static final Fields NONE = new Fields(List.of(), List.of());

  /**
   * Splits a value at its outermost commas. Text without parentheses has no items.
   *
   * @throws dev.plinth.PlinthException if a quote or a parenthesis is not closed
   */
  public static Fields of(String text) {
    int open = text.indexOf('(');
    if (open < 0) {
      return NONE;
    }
    Fields fields = new Fields(new ArrayList<>(24), new ArrayList<>(24));
    int depth = 1;
    int start = open + 1;
    int equals = -1;
    for (int i = start; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c > '=') {
        continue;
      }
      if (c == '"') {
        i = closingQuote(text, i);
      } else if (c == '(' && ++depth > MAX_DEPTH) {
        throw new PlinthException(
            "blueprint-limit", "values nest more than " + MAX_DEPTH + " deep", "");
      } else if (c == '=' && depth == 1 && equals < 0) {
        equals = i;
      } else if ((c == ',' && depth == 1) || (c == ')' && --depth == 0)) {
        String value = text.substring(equals < 0 ? start : equals + 1, i).strip();
        if (equals >= 0 || !value.isEmpty()) {
          fields.keys.add(equals < 0 ? "" : unquote(text.substring(start, equals).strip()));
          fields.values.add(value);
        }
        if (depth == 0) {
          return fields;
        }
        start = i + 1;
        equals = -1;
      }
    }
    throw new PlinthException("blueprint-syntax", "a quote or a parenthesis is not closed", "");
  }

  /** A value as it was written, or empty. */
  public String raw(String key) {
    for (int i = 0; i < keys.size(); i++) {
      if (keys.get(i).equalsIgnoreCase(key)) {
        return values.get(i);
      }
    }
    return "";
  }

  /** A value without its quotes, or empty. */
  public String text(String key) {
    return unquote(raw(key));
  }

  /** Whether a value is {@code True}. */
  public boolean flag(String key) {
    return text(key).equalsIgnoreCase("true");
  }

  /** A value without its quotes and backslash escapes, if it has quotes. */
  public static String unquote(String value) {
    int last = value.length() - 1;
    if (last < 1 || value.charAt(0) != '"' || value.charAt(last) != '"') {
      return value;
    }
    if (value.indexOf('\\') < 0) {
      return value.substring(1, last);
    }
    StringBuilder text = new StringBuilder();
    for (int i = 1; i < last; i++) {
      char c = value.charAt(i);
      if (c == '\\' && i + 1 < last) {
        c = value.charAt(++i);
        c = c == 'n' ? '\n' : c == 'r' ? '\r' : c == 't' ? '\t' : c;
      }
      text.append(c);
    }
    return text.toString();
  }

  /** The reverse of {@link #unquote}. */
  public static String quote(String text) {
    return '"'
        + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n").replace("\r", "\\r")
        + '"';
  }

  /** The path in an object reference, in any of its spellings; empty for None. */
  public static String path(String reference) {
    String path = unquote(reference);
    int open = path.indexOf('\'');
    int close = path.lastIndexOf('\'');
    if (close > open) {
      path = unquote(path.substring(open + 1, close));
    }
    return path.equalsIgnoreCase("None") ? "" : path;
  }

  /**
   * The last name in an object reference, without the {@code _C} and {@code SKEL_} of a generated
   * class.
   */
  public static String objectName(String reference) {
    String path = path(reference);
    String name =
        path.substring(
            Math.max(path.lastIndexOf('/'), Math.max(path.lastIndexOf('.'), path.lastIndexOf(':')))
                + 1);
    if (!name.endsWith("_C") || !path.contains("/")) {
      return name;
    }
    name = name.substring(0, name.length() - 2);
    return name.startsWith("SKEL_") ? name.substring(5) : name;
  }

  static int closingQuote(String text, int open) {
    int i = open + 1;
    while (i < text.length() && text.charAt(i) != '"') {
      i += text.charAt(i) == '\\' ? 2 : 1;
    }
    return i;
  }
}
