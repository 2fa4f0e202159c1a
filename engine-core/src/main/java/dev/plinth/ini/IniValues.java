package dev.plinth.ini;

import java.util.Locale;

/** Turns the text of a value into what Unreal's runtime would see. None of these reads fails. */
public final class IniValues {
  private IniValues() {}

  /** True, Yes and On in any case, or any number but zero. */
  public static boolean toBool(String value) {
    return switch (value.toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      default -> toLong(value) != 0;
    };
  }

  /** The longest decimal prefix, else 0. */
  public static long toLong(String value) {
    String text = value.stripLeading();
    boolean negative = text.startsWith("-");
    long number = 0;
    for (int i = negative || text.startsWith("+") ? 1 : 0; i < text.length(); i++) {
      int digit = text.charAt(i) - '0';
      if (digit < 0 || digit > 9) {
        break;
      }
      if (number > (Long.MAX_VALUE - digit) / 10) {
        return negative ? Long.MIN_VALUE : Long.MAX_VALUE;
      }
      number = number * 10 + digit;
    }
    return negative ? -number : number;
  }

  /** Decodes a value that starts with a quote, up to its closing quote. Others are unchanged. */
  public static String unquote(String value) {
    if (!value.startsWith("\"")) {
      return value;
    }
    StringBuilder out = new StringBuilder();
    int i = 1;
    while (i < value.length() && value.charAt(i) != '"') {
      char c = value.charAt(i++);
      if (c == '\\' && i < value.length()) {
        i = escape(value, i, out);
      } else {
        out.append(c);
      }
    }
    return out.toString();
  }

  private static int escape(String value, int at, StringBuilder out) {
    char c = value.charAt(at);
    int simple = "\\\"'nrt".indexOf(c);
    if (simple >= 0) {
      out.append("\\\"'\n\r\t".charAt(simple));
      return at + 1;
    }
    int radix = c >= '0' && c <= '7' ? 8 : 16;
    int most =
        switch (c) {
          case 'x' -> value.length();
          case 'u' -> 4;
          case 'U' -> 8;
          default -> radix == 8 ? 3 : 0;
        };
    int start = radix == 8 ? at : at + 1;
    int i = start;
    int code = 0;
    while (i < value.length() && i - start < most && Character.digit(value.charAt(i), radix) >= 0) {
      code = code * radix + Character.digit(value.charAt(i++), radix);
    }
    if (i == start) {
      out.append('\\').append(c);
      return at + 1;
    }
    out.appendCodePoint(Character.isValidCodePoint(code) ? code : 0xFFFD);
    return i;
  }
}
