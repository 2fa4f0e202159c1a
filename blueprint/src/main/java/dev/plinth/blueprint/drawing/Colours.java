package dev.plinth.blueprint.drawing;

import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.value.Type;
import dev.plinth.ini.IniValues;
import java.util.HexFormat;
import java.util.List;

/** The colours by which the editor's users know types and kinds of node. */
final class Colours {
  static final String EVENT = "#8f1f1c";

  private Colours() {}

  static String of(Type type) {
    return switch (type.kind()) {
      case EXEC -> "#ffffff";
      case BOOL -> "#c4201c";
      case BYTE, ENUM -> "#0e9483";
      case INT -> "#22e0ae";
      case INT64 -> "#ace3af";
      case REAL -> "#9ff943";
      case STRING -> "#fb2bd5";
      case NAME -> "#c982fb";
      case TEXT -> "#e57ca8";
      case OBJECT -> "#0fa9f4";
      case CLASS -> "#8a45e0";
      case SOFT -> "#95ffff";
      case DELEGATE -> "#ff3838";
      case WILDCARD -> "#8d8585";
      case ARRAY, SET, MAP -> of(type.element());
      case STRUCT ->
          switch (type.name()) {
            case "Vector" -> "#fdc823";
            case "Rotator" -> "#a0b4ff";
            case "Transform" -> "#fd7300";
            case "PoseLink" -> "#ffffff";
            default -> "#2470e0";
          };
    };
  }

  static String header(TextObject node) {
    String kind = node.kind().replace("K2Node_", "");
    boolean entered = node.pins().stream().anyMatch(pin -> pin.isExec() && !pin.output());
    boolean pure = node.pins().stream().noneMatch(PinText::isExec);
    return switch (kind) {
      case "FunctionEntry", "FunctionResult" -> "#722b8c";
      case "IfThenElse", "ExecutionSequence", "MacroInstance", "MultiGate", "DoOnceMultiInput" ->
          "#5f6164";
      case "Tunnel", "Composite" -> "#4a4c50";
      case "DynamicCast", "ClassDynamicCast" -> "#14706f";
      case "Timeline" -> "#96701a";
      case "CallParentFunction" -> "#93481a";
      case "MakeStruct", "BreakStruct", "SetFieldsInStruct" -> "#1d4488";
      default -> {
        if (kind.contains("Switch")) {
          yield "#77771c";
        } else if (!node.kind().contains("K2Node")) {
          yield kind.endsWith("Root") || kind.endsWith("Result") ? "#74603f" : "#4c6152";
        }
        yield pure ? "#47703f" : entered ? "#35658c" : EVENT;
      }
    };
  }

  /** A linear colour, written as {@code (R=1,G=0.5,B=0)}, as a screen shows it. */
  static String ofLinear(String written) {
    Fields channels = Fields.of(written);
    StringBuilder hex = new StringBuilder("#");
    for (String channel : List.of("R", "G", "B")) {
      double linear = Math.clamp(IniValues.toDouble(channels.text(channel)), 0, 1);
      hex.append(HexFormat.of().toHexDigits((byte) Math.round(255 * Math.pow(linear, 1 / 2.2))));
    }
    return hex.toString();
  }
}
