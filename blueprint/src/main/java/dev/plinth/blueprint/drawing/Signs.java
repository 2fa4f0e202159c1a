package dev.plinth.blueprint.drawing;

import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.review.Operators;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The nodes that the editor draws without a header, as one sign or word between their pins. */
final class Signs {
  private static final Pattern WORDS =
      Pattern.compile(
          "(Array|Map|Set)_(?!Set$|Random).*|Abs|Sin|Cos|Tan|Sqrt|Square|[BF]?(Min|Max)(Int64)?|(Dot|Cross)_VectorVector");
  private static final Pattern BITWISE = Pattern.compile("(And|Or|Xor|Not)_(Int(64)?){1,2}");
  private static final Map<String, String> SYMBOLS =
      Map.of("*", "×", "/", "÷", "-", "−", "And", "&", "Or", "|", "Xor", "^", "Not", "~");
  private static final Map<String, String> MACROS =
      Map.of(
          "IncrementInt",
          "++",
          "IncrementFloat",
          "++",
          "DecrementInt",
          "--",
          "DecrementFloat",
          "--");

  private Signs() {}

  /** Empty for a node that has a header. */
  static String of(TextObject node, String title) {
    String operator = Operators.sign(node);
    if (!operator.isEmpty()) {
      return SYMBOLS.getOrDefault(operator, operator.toUpperCase(Locale.ROOT));
    } else if (Operators.isConversion(node) || node.kind().startsWith("K2Node_GetEnumeratorName")) {
      return node.pins().stream().filter(pin -> !pin.hidden()).count() == 2 ? "•" : "";
    } else if (node.kind().equals("K2Node_GetArrayItem")) {
      return "GET";
    } else if (node.macro().contains("StandardMacros")) {
      return MACROS.getOrDefault(Fields.objectName(node.macro()), "");
    }
    if (!node.reference().raw("MemberParent").contains("/Script/Engine.")) {
      return "";
    }
    Matcher bitwise = BITWISE.matcher(node.member());
    if (bitwise.matches()) {
      return SYMBOLS.getOrDefault(bitwise.group(1), "");
    }
    boolean word = WORDS.matcher(node.member()).matches();
    return word
        ? title
            .toUpperCase(Locale.ROOT)
            .replaceFirst("^[BF] (?=MIN|MAX)| (ITEM|INT 64|VECTOR VECTOR)$", "")
        : "";
  }
}
