package dev.plinth.blueprint.library;

import java.math.RoundingMode;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;

/** Display text, in English conventions and without localisation. */
public final class TextFunctions {
  private TextFunctions() {}

  /** In the order of {@code ERoundingMode}. */
  private static final List<RoundingMode> ROUNDING =
      List.of(
          RoundingMode.HALF_EVEN,
          RoundingMode.HALF_UP,
          RoundingMode.HALF_DOWN,
          RoundingMode.UP,
          RoundingMode.DOWN,
          RoundingMode.FLOOR,
          RoundingMode.CEILING);

  public static String Conv_StringToText(String a) {
    return a;
  }

  public static String Conv_TextToString(String a) {
    return a;
  }

  public static String Conv_NameToText(String a) {
    return a;
  }

  public static String Conv_BoolToText(boolean a) {
    return Boolean.toString(a);
  }

  public static boolean TextIsEmpty(String a) {
    return a.isEmpty();
  }

  public static boolean EqualEqual_TextText(String a, String b) {
    return a.equals(b);
  }

  public static boolean NotEqual_TextText(String a, String b) {
    return !a.equals(b);
  }

  public static boolean EqualEqual_IgnoreCase_TextText(String a, String b) {
    return a.equalsIgnoreCase(b);
  }

  public static String Conv_IntToText(
      int a, boolean sign, boolean grouping, int minDigits, int maxDigits) {
    return Conv_DoubleToText(a, 0, sign, grouping, minDigits, maxDigits, 0, 0);
  }

  public static String Conv_DoubleToText(
      double a,
      int rounding,
      boolean sign,
      boolean grouping,
      int minDigits,
      int maxDigits,
      int minDecimals,
      int maxDecimals) {
    NumberFormat format = NumberFormat.getNumberInstance(Locale.US);
    format.setRoundingMode(ROUNDING.get(rounding < ROUNDING.size() ? rounding : 0));
    format.setGroupingUsed(grouping);
    format.setMaximumIntegerDigits(maxDigits);
    format.setMinimumIntegerDigits(minDigits);
    format.setMaximumFractionDigits(maxDecimals);
    format.setMinimumFractionDigits(minDecimals);
    return (sign && a >= 0 ? "+" : "") + format.format(a + 0.0);
  }
}
