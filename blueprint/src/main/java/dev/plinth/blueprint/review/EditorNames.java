package dev.plinth.blueprint.review;

import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Structs;
import dev.plinth.blueprint.value.Type;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Names nodes, pins and values as the editor does, as far as a file tells. A C++ function may have
 * a display name that only its source gives; it then goes by its own.
 *
 * @param entries the display names of user enums' entries, by {@code Enum::Entry}
 */
public record EditorNames(Map<String, String> entries) {
  private static final Pattern PREFIX =
      Pattern.compile("^(K2_|BP_|Array_|Map_|Set_|Conv_\\w+?(?=To[A-Z]))");
  private static final Pattern WORD_EDGE =
      Pattern.compile("(?<=[a-z])(?=[A-Z]|\\d)|(?<=[A-Z])(?=[A-Z][a-z]{2})|_");
  private static final Pattern ANGLES = Pattern.compile("^([^,=()]+),([^,]+),([^,]+)$");
  private static final String KEY_NAME = "\\(KeyName=\"?|\"?\\)";
  private static final Map<String, String> FUNCTIONS =
      Map.of(
          "UserConstructionScript",
          "ConstructionScript",
          "Concat_StrStr",
          "Append",
          "EqualEqual_StriStri",
          "EqualIgnoringCase",
          "NotEqual_StriStri",
          "NotEqualIgnoringCase",
          "EqualEqual_IgnoreCase_TextText",
          "EqualIgnoringCase",
          "NotEqual_IgnoreCase_TextText",
          "NotEqualIgnoringCase");
  private static final Map<String, String> TITLES =
      Map.of(
          "GreaterGreater_VectorRotator", "Rotate Vector",
          "LessLess_VectorRotator", "Unrotate Vector",
          "VSize", "Vector Length",
          "VSizeSquared", "Vector Length Squared",
          "Normal", "Normalize",
          "FClamp", "Clamp",
          "FTrunc", "Truncate",
          "FFloor", "Floor",
          "FCeil", "Ceil");
  private static final Map<String, String> KINDS =
      Map.ofEntries(
          Map.entry("IfThenElse", "Branch"),
          Map.entry("ExecutionSequence", "Sequence"),
          Map.entry("FunctionResult", "Return"),
          Map.entry("Knot", "Reroute"),
          Map.entry("GetArrayItem", "Get"),
          Map.entry("SpawnActorFromClass", "SpawnActor"),
          Map.entry("GenericCreateObject", "ConstructObject"),
          Map.entry("AssignmentStatement", "Assign"),
          Map.entry("TemporaryVariable", "Local"),
          Map.entry("VariableSetRef", "SetByReference"),
          Map.entry("GetEnumeratorNameAsString", "EnumToString"),
          Map.entry("GetEnumeratorName", "EnumToName"),
          Map.entry("EnumEquality", "Equal"),
          Map.entry("EnumInequality", "NotEqual"),
          Map.entry("EdGraphNode_Comment", "Comment"));

  /** What a node does, in one word where it can be: {@code PrintString}, {@code Get Health}. */
  public String name(TextObject node) {
    String kind = node.kind().replace("K2Node_", "").replace("AnimGraphNode_", "");
    String member = node.member();
    return switch (kind) {
      case "VariableGet" -> "Get " + member;
      case "VariableSet" -> "Set " + member;
      case "Event" ->
          "Event "
              + function(
                  member.startsWith("Receive") ? member.substring("Receive".length()) : member,
                  node);
      case "CustomEvent" -> member;
      case "ComponentBoundEvent" ->
          node.text("DelegatePropertyName") + " (" + node.text("ComponentPropertyName") + ")";
      case "ActorBoundEvent" ->
          node.text("DelegatePropertyName") + " (" + subject(node, "EventOwner") + ")";
      case "CallParentFunction" -> "Parent: " + function(member.replaceFirst("^Receive", ""), node);
      case "CallDelegate" -> "Call " + member;
      case "AddDelegate", "AssignDelegate" -> "Bind Event to " + member;
      case "RemoveDelegate" -> "Unbind Event from " + member;
      case "ClearDelegate" -> "Unbind all Events from " + member;
      case "CreateDelegate" -> "Create Event " + node.text("SelectedFunctionName");
      case "DynamicCast" -> "Cast To " + subject(node, "TargetType");
      case "ClassDynamicCast" -> "Cast To " + subject(node, "TargetType") + " Class";
      case "MakeStruct" -> "Make " + subject(node, "StructType");
      case "BreakStruct" -> "Break " + subject(node, "StructType");
      case "SetFieldsInStruct" -> "Set members in " + subject(node, "StructType");
      case "SwitchEnum" -> "Switch on " + subject(node, "Enum");
      case "SwitchString", "SwitchName", "SwitchInteger" ->
          "Switch on " + kind.substring("Switch".length());
      case "MacroInstance" -> node.macro().isEmpty() ? "Macro" : Fields.objectName(node.macro());
      case "Composite", "MathExpression" ->
          node.raw("BoundGraph").isEmpty() ? kind : subject(node, "BoundGraph");
      case "Tunnel" -> node.text("bCanHaveOutputs").equalsIgnoreCase("true") ? "Inputs" : "Outputs";
      case "Timeline" -> node.text("TimelineName");
      case "Literal" -> subject(node, "ObjectRef");
      case "InputKey", "InputDebugKey" -> "Key " + node.text("InputKey").replaceAll(KEY_NAME, "");
      case "InputAction" -> "InputAction " + node.text("InputActionName");
      case "EnhancedInputAction" -> "InputAction " + subject(node, "InputAction");
      case "InputAxisEvent", "GetInputAxisValue" -> "InputAxis " + node.text("InputAxisName");
      default -> other(kind, member, node);
    };
  }

  /** What a node's header reads: its name, with spaces between the words. */
  public String title(TextObject node) {
    String name = name(node);
    if (TITLES.containsKey(name) && node.reference().raw("MemberParent").contains("/Script/")) {
      return TITLES.get(name);
    } else if (node.kind().matches("K2Node_(Get)?Input(AxisKey|VectorAxis).*")) {
      String axis = (node.text("AxisKey") + node.text("InputAxisKey")).replaceAll(KEY_NAME, "");
      return (node.kind().endsWith("Event") ? "" : "Get ") + spaced(axis);
    }
    boolean chosen =
        node.kind().matches(".*(CustomEvent|Composite|Timeline|Literal)") || name.contains(" ");
    return chosen ? name : spaced(name);
  }

  /** A pin's name without the editor's additions, as text for people has it. */
  public String name(PinText pin) {
    String label = pin.look().label();
    if (pin.name().startsWith("NewEnumerator") && !label.isEmpty()) {
      return label;
    }
    return Structs.memberName(pin.name());
  }

  /** What stands beside a pin; empty for the plain exec pins. */
  public String label(PinText pin) {
    if (!pin.look().label().isEmpty()) {
      return pin.type().kind() == Kind.EXEC && pin.name().matches("then|else")
          ? capital(pin.look().label())
          : pin.look().label();
    }
    String name = name(pin);
    return switch (name) {
      case "execute", "then", "Output_Get", "OutputDelegate" -> "";
      case "self" -> "Target";
      default ->
          spaced(pin.type().kind() == Kind.BOOL ? name.replaceFirst("^b(?=[A-Z])", "") : name);
    };
  }

  /** The value of an input that has no wire. */
  public String literal(PinText pin) {
    return pin.name().equals("self") && pin.literal().isEmpty()
        ? "self"
        : literal(pin.type(), pin.literal());
  }

  /** A value as pins store it. One that is empty reads as its type's zero. */
  public String literal(Type type, String stored) {
    return switch (type.kind()) {
      case BOOL -> stored.isEmpty() ? "false" : ValueText.plain(stored);
      case INT, INT64, REAL -> stored.isEmpty() ? "0" : ValueText.number(stored);
      case BYTE, ENUM -> stored.isEmpty() ? "0" : entry(type.name(), stored);
      case STRING, TEXT -> Fields.quote(stored);
      case NAME -> stored.isEmpty() || stored.equals("None") ? "None" : Fields.quote(stored);
      case OBJECT, CLASS, SOFT, DELEGATE -> ValueText.object(stored);
      case STRUCT ->
          ValueText.compound(
              type.name().equals("Rotator")
                  ? ANGLES.matcher(stored).replaceFirst("Pitch=$1,Yaw=$2,Roll=$3")
                  : stored);
      case ARRAY, SET, MAP -> stored.isEmpty() ? "[]" : ValueText.compound(stored);
      case WILDCARD, EXEC -> stored.isEmpty() ? "None" : ValueText.plain(stored);
    };
  }

  /** An entry's display name, if its enum is at hand. */
  public String entry(String enumName, String stored) {
    return entries.getOrDefault(enumName + "::" + stored, stored);
  }

  private static String other(String kind, String member, TextObject node) {
    if (KINDS.containsKey(kind)) {
      return KINDS.get(kind);
    } else if (!node.raw("CustomClass").isEmpty()) {
      return "Get" + subject(node, "CustomClass");
    }
    String called = member.isEmpty() ? node.text("ProxyFactoryFunctionName") : member;
    return called.isEmpty() ? kind : function(called, node);
  }

  /**
   * Unreal's own functions have prefixes that the editor hides, and a project's keep their names.
   */
  private static String function(String name, TextObject node) {
    boolean projects =
        !node.reference().text("MemberGuid").isEmpty()
            || (node.kind().endsWith("FunctionEntry")
                && node.reference().raw("MemberParent").isEmpty());
    return FUNCTIONS.getOrDefault(
        name, projects || !name.contains("_") ? name : PREFIX.matcher(name).replaceFirst(""));
  }

  private static String subject(TextObject node, String property) {
    return Fields.objectName(node.raw(property));
  }

  private static String spaced(String name) {
    return capital(WORD_EDGE.matcher(name).replaceAll(" ").strip());
  }

  private static String capital(String words) {
    return words.isEmpty() ? words : Character.toUpperCase(words.charAt(0)) + words.substring(1);
  }
}
