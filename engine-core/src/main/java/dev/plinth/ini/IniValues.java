package dev.plinth.ini;

import dev.plinth.PlinthException;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Turns the text of a value into what Unreal's runtime would see. None of these reads fails. */
public final class IniValues {
  private static final Set<String> BOOLS =
      Set.of("true", "false", "yes", "no", "on", "off", "1", "0");

  private IniValues() {}

  /** True, Yes and On in any case, or any number but zero. */
  public static boolean toBool(String value) {
    return value.equalsIgnoreCase("true")
        || value.equalsIgnoreCase("yes")
        || value.equalsIgnoreCase("on")
        || toLong(value) != 0;
  }

  /** Whether it is one of the words that people mean as a bool: true, yes, on, 1 or an opposite. */
  public static boolean isBool(String value) {
    return BOOLS.contains(value.toLowerCase(Locale.ROOT));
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

  /** The longest prefix that is a decimal number, else 0. */
  public static double toDouble(String value) {
    String text = value.stripLeading();
    int end = numberLength(text);
    return end == 0 ? 0 : Double.parseDouble(text.substring(0, end));
  }

  /** How many characters at the start spell a decimal number, with any fraction and exponent. */
  public static int numberLength(String text) {
    int whole = afterSign(text, 0);
    int point = afterDigits(text, whole);
    int end = text.startsWith(".", point) ? afterDigits(text, point + 1) : point;
    if (point == whole && end <= point + 1) {
      return 0;
    }
    int exponent = afterSign(text, end + 1);
    boolean scaled =
        text.regionMatches(true, end, "e", 0, 1) && afterDigits(text, exponent) > exponent;
    return scaled ? afterDigits(text, exponent) : end;
  }

  /** What a text property shows: the last argument of NSLOCTEXT, LOCTEXT, INVTEXT or LOCTABLE. */
  public static String toDisplayText(String value) {
    int open = value.indexOf('(');
    if (open < 0
        || !List.of("NSLOCTEXT", "LOCTEXT", "INVTEXT", "LOCTABLE")
            .contains(value.substring(0, open).strip())) {
      return value;
    }
    try {
      List<StructValue> arguments = StructValue.parse(value.substring(open)).items();
      return arguments.isEmpty() ? value : arguments.getLast().text();
    } catch (PlinthException malformed) {
      return value;
    }
  }

  /** Takes off one pair of outer quotes, and decodes nothing. */
  public static String stripQuotes(String value) {
    boolean quoted = value.length() > 1 && value.startsWith("\"") && value.endsWith("\"");
    return quoted ? value.substring(1, value.length() - 1) : value;
  }

  /** Decodes a value that starts with a quote, up to its closing quote. Others are unchanged. */
  public static String unquote(String value) {
    if (!value.startsWith("\"")) {
      return value;
    }
    int close = value.indexOf('"', 1);
    if (close > 0 && value.indexOf('\\', 1, close) < 0) {
      return value.substring(1, close);
    }
    StringBuilder out = new StringBuilder(value.length());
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

  private static int afterSign(String text, int at) {
    return text.startsWith("-", at) || text.startsWith("+", at) ? at + 1 : at;
  }

  private static int afterDigits(String text, int at) {
    while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
      at++;
    }
    return at;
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
