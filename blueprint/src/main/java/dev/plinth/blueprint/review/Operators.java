package dev.plinth.blueprint.review;

import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.TextObject;
import java.util.Map;

/** The library functions that the editor draws as a sign. */
public final class Operators {
  private static final Map<String, String> SIGNS =
      Map.ofEntries(
          Map.entry("Add", "+"),
          Map.entry("Subtract", "-"),
          Map.entry("Multiply", "*"),
          Map.entry("Divide", "/"),
          Map.entry("Percent", "%"),
          Map.entry("Less", "<"),
          Map.entry("LessEqual", "<="),
          Map.entry("Greater", ">"),
          Map.entry("GreaterEqual", ">="),
          Map.entry("EqualEqual", "=="),
          Map.entry("NotEqual", "!="),
          Map.entry("BooleanAND", "and"),
          Map.entry("BooleanOR", "or"),
          Map.entry("BooleanXOR", "xor"),
          Map.entry("BooleanNAND", "nand"),
          Map.entry("BooleanNOR", "nor"),
          Map.entry("Not", "not"));

  private Operators() {}

  /** A node's sign, such as {@code +} or {@code and}; empty if it is no operator. */
  public static String sign(TextObject node) {
    if (node.kind().equals("K2Node_EnumEquality") || node.kind().equals("K2Node_EnumInequality")) {
      return node.kind().endsWith("Inequality") ? "!=" : "==";
    }
    String member = node.member();
    int bar = member.indexOf('_');
    boolean other =
        member.equals("Not_Int")
            || member.equals("Not_Int64")
            || member.endsWith("Stri")
            || member.contains("IgnoreCase");
    String sign = other ? "" : SIGNS.getOrDefault(bar < 0 ? member : member.substring(0, bar), "");
    return !sign.isEmpty() && (bar > 0 || member.startsWith("Boolean")) && isEngines(node)
        ? sign
        : "";
  }

  /** Whether it only turns a value into another type, which the editor draws as a dot. */
  public static boolean isConversion(TextObject node) {
    return node.member().startsWith("Conv_") && isEngines(node);
  }

  private static boolean isEngines(TextObject node) {
    String owner = Fields.path(node.reference().raw("MemberParent"));
    return owner.startsWith("/Script/") && owner.endsWith("Library");
  }
}
