package dev.plinth.blueprint.review;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.value.Structs;
import dev.plinth.internal.assets.Asset;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Writes single values for people, the same whichever version of the editor stored them. */
public final class ValueText {
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+(\\.\\d*)?([eE][-+]?\\d{1,2})?");
  private static final int MAX_NUMBER = 40;

  private ValueText() {}

  static boolean isNumber(String text) {
    return !text.isEmpty()
        && text.length() <= MAX_NUMBER
        && text.charAt(0) <= '9'
        && NUMBER.matcher(text).matches();
  }

  /**
   * A number without the zeros at its end, and in a float's digits if it is one. Other text stays.
   */
  static String number(String text) {
    if (!text.contains(".") || !isNumber(text)) {
      return text;
    }
    double value = Double.parseDouble(text);
    // UE5 widens the floats of UE4, which would show 0.2 as 0.20000000298023224.
    String shortest =
        value != Math.rint(value) && (float) value == value
            ? Float.toString((float) value)
            : Double.toString(value);
    String plain = new BigDecimal(shortest).stripTrailingZeros().toPlainString();
    return plain.length() > MAX_NUMBER ? shortest : plain;
  }

  /** A bool, a number or a word. */
  static String plain(String text) {
    return text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")
        ? text.toLowerCase(Locale.ROOT)
        : number(text);
  }

  /** An asset by its package, and a class or an object of the Blueprint's own by its name. */
  public static String object(String path) {
    if (path.isEmpty() || path.equalsIgnoreCase("None")) {
      return "None";
    } else if (Asset.isOwn(path) || path.startsWith("/Script/") || !path.contains(".")) {
      return path.startsWith("/") && !path.contains(".") ? path : Fields.objectName(path);
    }
    return path.contains(":") ? path : path.substring(0, path.lastIndexOf('.'));
  }

  /** A struct's or a container's literal, with spaces and without the GUIDs in members' names. */
  static String compound(String written) {
    try {
      return part(written.startsWith("(") ? written : "(" + written + ")");
    } catch (PlinthException unbalanced) {
      return Fields.quote(written);
    }
  }

  private static String part(String written) {
    if (!written.startsWith("(")) {
      return written.startsWith("\"")
          ? written
          : written.endsWith(")") ? Fields.quote(PinText.displayText(written)) : plain(written);
    }
    Fields fields = Fields.of(written);
    StringJoiner parts = new StringJoiner(", ", "(", ")");
    for (int i = 0; i < fields.keys().size(); i++) {
      String key = Structs.memberName(fields.keys().get(i));
      parts.add((key.isEmpty() ? "" : key + ": ") + part(fields.values().get(i)));
    }
    return parts.toString();
  }
}
