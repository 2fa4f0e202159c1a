package dev.plinth.blueprint.drawing;

import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.review.EditorNames;
import dev.plinth.blueprint.review.Signatures;
import dev.plinth.blueprint.value.Kind;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;

/**
 * Every word of a user's that a drawing shows.
 *
 * @param owner the Blueprint's name
 * @param shown gives a key's value as it may appear
 */
record Wording(String owner, EditorNames names, BinaryOperator<String> shown) {
  private static final Pattern PLAYED =
      Pattern.compile("[(,](?:Sequence|BlendSpace|PoseAsset)=([^,)]+)");

  /** Their pins are named by the user's own cases and arguments, which keep their spelling. */
  private static final Pattern SPELT =
      Pattern.compile(".*(Switch(String|Name|Integer|GameplayTag)|FormatText)");

  String text(String text) {
    return shown.apply("", text);
  }

  String title(TextObject node) {
    String made = Fields.objectName(literal(node, "Class"));
    String inner = node.raw("BoundGraph") + node.raw("EditorStateMachineGraph");
    String title =
        switch (node.kind()) {
          case "K2Node_FunctionResult" -> "Return Node";
          case "K2Node_CreateWidget" -> "Create " + (made.isEmpty() ? "" : made + " ") + "Widget";
          case "K2Node_SpawnActorFromClass" -> ("SpawnActor " + made).strip();
          case "K2Node_GenericCreateObject" -> "Construct " + (made.isEmpty() ? "Object" : made);
          case "GameplayTagsK2Node_SwitchGameplayTag" -> "Switch on Gameplay Tag";
          case "AnimGraphNode_Root" -> "Output Pose";
          case "AnimGraphNode_LocalToComponentSpace" -> "Local To Component";
          case "AnimGraphNode_ComponentToLocalSpace" -> "Component To Local";
          default -> inner.isEmpty() ? names.title(node) : Fields.objectName(inner);
        };
    return unlessMasked("", names.name(node), title);
  }

  String subtitle(TextObject node) {
    if (node.kind().equals("K2Node_CustomEvent")) {
      String flags = Signatures.flags(node);
      return flags.isEmpty() ? "Custom Event" : "Custom Event, " + flags;
    } else if (node.kind().equals("K2Node_Composite")) {
      return "Collapsed Graph";
    } else if (node.kind().startsWith("AnimGraphNode")) {
      return text(
          PLAYED
              .matcher(node.raw("Node"))
              .results()
              .map(found -> Fields.objectName(found.group(1)))
              .findFirst()
              .orElse(""));
    } else if (node.raw("FunctionReference").isEmpty()) {
      return "";
    }
    return node.pins().stream()
        .filter(pin -> pin.name().equals("self") && !pin.hidden() && !pin.output())
        .map(pin -> node.kind().endsWith("Message") ? declarer(node) : pin.type().name())
        .map(target -> "Target is " + text(target.isEmpty() ? owner : target))
        .findFirst()
        .orElse("");
  }

  String label(TextObject node, PinText pin) {
    String label = names.label(pin);
    if (node.kind().equals("K2Node_Self")) {
      label = "Self";
    } else if (node.kind().equals("K2Node_IfThenElse") && pin.output()) {
      label = pin.name().equals("then") ? "True" : "False";
    } else if (pin.name().startsWith("NewEnumerator") && pin.look().label().isEmpty()) {
      label = names.entry(Fields.objectName(node.raw("Enum")), pin.name());
    } else if (!label.isEmpty()
        && pin.look().label().isEmpty()
        && SPELT.matcher(node.kind()).matches()) {
      label = pin.name();
    }
    return unlessMasked("", pin.name(), label);
  }

  /** Whether the editor has a field for an input's value. */
  static boolean hasField(PinText pin) {
    if (pin.output() || pin.isExec() || !pin.links().isEmpty()) {
      return false;
    }
    return switch (pin.type().kind()) {
      case BOOL, BYTE, ENUM, INT, INT64, REAL, STRING, NAME, TEXT -> true;
      case STRUCT -> !pin.literal().isEmpty() && !pin.literal().equals("()");
      default -> pin.name().equals("self") || !pin.literal().isEmpty();
    };
  }

  /** What the field reads. */
  String value(PinText pin) {
    String whole = names.literal(pin);
    String value =
        switch (pin.type().kind()) {
          // Spaces alone would look like an empty field.
          case STRING, TEXT ->
              pin.literal().isBlank() && !pin.literal().isEmpty() ? whole : pin.literal();
          case NAME -> pin.literal().isEmpty() ? whole : pin.literal();
          case OBJECT, CLASS, SOFT ->
              Fields.objectName(whole).isEmpty() ? whole : Fields.objectName(whole);
          case STRUCT -> axes(pin, whole);
          default -> whole;
        };
    return pin.type().kind() == Kind.BOOL ? value : unlessMasked(names.name(pin), whole, value);
  }

  /** A pin's name, type and whole value, for a tooltip. */
  String hint(TextObject node, PinText pin) {
    String label = label(node, pin);
    return (label.isEmpty() ? "" : label + ": ")
        + text(pin.look().type())
        + (hasField(pin)
            ? " = " + unlessMasked(names.name(pin), pin.literal(), names.literal(pin))
            : "")
        + (pin.orphaned() ? " (orphaned)" : "");
  }

  /** Spaces and abridging can hide what has to be masked, so the stored form is judged too. */
  private String unlessMasked(String key, String stored, String drawn) {
    String allowed = shown.apply(key, stored);
    return allowed.equals(stored) ? shown.apply(key, drawn) : allowed;
  }

  private static String axes(PinText pin, String whole) {
    String bare = whole.replaceAll("^\\(|\\)$", "");
    List<String> parts = List.of(bare.replaceAll("\\w+: ", "").split(", ", -1));
    if (parts.size() != 3 || pin.literal().contains("=")) {
      return bare;
    }
    // A rotator is stored as pitch, yaw and roll, which turn about Y, Z and X.
    int x = pin.type().name().equals("Rotator") ? 2 : 0;
    return "X "
        + parts.get(x)
        + "   Y "
        + parts.get((x + 1) % 3)
        + "   Z "
        + parts.get((x + 2) % 3);
  }

  private static String declarer(TextObject node) {
    return Fields.objectName(node.reference().raw("MemberParent"));
  }

  private static String literal(TextObject node, String pin) {
    return node.pins().stream()
        .filter(each -> each.name().equals(pin) && each.links().isEmpty())
        .map(PinText::literal)
        .findFirst()
        .orElse("");
  }
}
