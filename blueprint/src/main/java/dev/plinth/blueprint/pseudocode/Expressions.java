package dev.plinth.blueprint.pseudocode;

import static java.util.stream.Collectors.joining;

import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.review.EditorNames;
import dev.plinth.blueprint.review.Operators;
import dev.plinth.blueprint.review.Wires;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Structs;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Writes the values of pins as nested expressions. */
final class Expressions {
  private static final int MAX_DEPTH = 24;
  private static final int LONG_IF_REPEATED = 60;
  private static final int LONG = 240;
  private static final int MAX_REPEATS = 200_000;
  private static final Set<String> CONTAINERS = Set.of("TargetArray", "TargetMap", "TargetSet");
  private static final Set<String> ALWAYS_NAMED =
      Set.of(
          "K2Node_FunctionResult",
          "K2Node_Tunnel",
          "K2Node_MakeStruct",
          "K2Node_SetFieldsInStruct");
  private static final Set<String> EMPTY = Set.of("None", "()", "[]");

  /** An expression, and whether it needs brackets as an operand. */
  private record Text(String text, boolean loose) {
    String operand() {
      return loose ? "(" + text + ")" : text;
    }
  }

  private final Wires wires;
  private final EditorNames editor;
  private final Names names = new Names();
  private final Map<TextObject, Text> written = new HashMap<>();
  private final Set<TextObject> open = new HashSet<>();
  private final Set<TextObject> met = new HashSet<>();
  private final Deque<TextObject> undefined = new ArrayDeque<>();
  private final Set<TextObject> named = new HashSet<>();
  private final List<String> notes = new ArrayList<>();
  private int composed;

  Expressions(Wires wires, EditorNames editor) {
    this.wires = wires;
    this.editor = editor;
  }

  /** Whether a pure node has been written anywhere. */
  boolean hasMet(TextObject node) {
    return met.contains(node);
  }

  /** The comments on the pure nodes that were written since the last call. */
  List<String> takeNotes() {
    List<String> taken = List.copyOf(notes);
    notes.clear();
    return taken;
  }

  /** Ends a block with what its long or repeated expressions stand for. */
  List<String> takeDefinitions() {
    List<String> lines = new ArrayList<>();
    while (!undefined.isEmpty()) {
      TextObject node = undefined.remove();
      String definition = "where " + nameOf(node).text() + " = " + compose(node).text();
      takeNotes().forEach(note -> lines.add("// " + note));
      lines.add(definition);
    }
    // Each block defines its own, until that would make the text vast.
    if (composed < MAX_REPEATS) {
      names.restart(named);
      written.clear();
      named.clear();
    }
    return lines;
  }

  /** The value of a node's input of some name, or {@code ?} if it has none. */
  String input(TextObject node, String pin) {
    return input(node, pin, false);
  }

  String input(TextObject node, String pin, boolean operand) {
    return inputs(node).stream()
        .filter(each -> each.name().equalsIgnoreCase(pin))
        .findFirst()
        .map(each -> value(node, each))
        .map(text -> operand ? text.operand() : text.text())
        .orElse("?");
  }

  /** What goes before a member of the node's target: nothing for self, and else {@code Target.}. */
  String target(TextObject node) {
    for (PinText pin : node.pins()) {
      if (!pin.output() && isTarget(node, pin) && !pin.links().isEmpty()) {
        String target = value(node, pin).operand();
        return target.equals("self") ? "" : target + ".";
      }
    }
    Fields reference = node.reference();
    String owner = Fields.path(reference.raw("MemberParent"));
    boolean library =
        node.kind().equals("K2Node_CallFunction")
            && (owner.endsWith("_C") || isOtherLibrary(node, owner))
            && !reference.flag("bSelfContext");
    return library ? Fields.objectName(owner) + "." : "";
  }

  /** Whether a call is to a static C++ function, and none of the everyday ones. */
  private static boolean isOtherLibrary(TextObject node, String owner) {
    return owner.startsWith("/Script/")
        && !owner.startsWith("/Script/Engine.Kismet")
        && node.pins().stream().noneMatch(pin -> pin.name().equals("self") && !pin.hidden());
  }

  /** A node as a call: {@code Target.Name(Pin: value)}. */
  String call(TextObject node) {
    return target(node) + editor.name(node) + "(" + arguments(node) + ")";
  }

  /**
   * A node's inputs, by name where there are several. One that is folded away and untouched is left
   * out.
   */
  String arguments(TextObject node) {
    List<PinText> inputs =
        inputs(node).stream()
            .filter(
                pin ->
                    !isTarget(node, pin) || (pin.links().isEmpty() && !pin.name().equals("self")))
            .toList();
    List<PinText> shown = inputs.stream().filter(pin -> !isUntouched(node, pin)).toList();
    boolean alone =
        shown.size() == 1
            && inputs.getFirst().id().equals(shown.getFirst().id())
            && !ALWAYS_NAMED.contains(node.kind())
            && !(node.kind().equals("K2Node_MacroInstance") && shown.getFirst().links().isEmpty());
    StringJoiner arguments = new StringJoiner(", ");
    shown.forEach(
        pin -> arguments.add((alone ? "" : editor.name(pin) + ": ") + value(node, pin).text()));
    return arguments.toString();
  }

  /** The names of those outputs of an impure node that something reads. */
  List<String> results(TextObject node) {
    return outputs(node).stream()
        .filter(pin -> isRead(node, pin))
        .map(pin -> result(node, pin))
        .toList();
  }

  /** The name by which later nodes read an impure node's output. */
  String result(TextObject node, PinText pin) {
    return "$"
        + names.of(
            pin,
            () ->
                pin.name().equals("ReturnValue")
                    ? editor.name(node)
                    : Flow.isLoop(node) ? editor.name(pin).replace("Array", "") : editor.name(pin));
  }

  /** A pure node that nothing reads. */
  String unused(TextObject node) {
    return compose(node).text();
  }

  static List<PinText> outputs(TextObject node) {
    return node.pins().stream()
        .filter(pin -> pin.output() && isWhole(node, pin) && !pin.name().equals("OutputDelegate"))
        .toList();
  }

  private static List<PinText> inputs(TextObject node) {
    return node.pins().stream().filter(pin -> !pin.output() && isWhole(node, pin)).toList();
  }

  /** The editor hides a pin that is split, and shows its parts. */
  private static boolean isWhole(TextObject node, PinText pin) {
    return !pin.isExec()
        && pin.parent().isEmpty()
        && (!pin.hidden() || !pin.links().isEmpty() || !parts(node, pin).isEmpty());
  }

  private static List<PinText> parts(TextObject node, PinText whole) {
    return whole.type().kind() == Kind.STRUCT ? node.partsOf(whole) : List.of();
  }

  private static boolean isTarget(TextObject node, PinText pin) {
    return pin.name().equals("self")
        || (CONTAINERS.contains(pin.name()) && node.member().contains("_"));
  }

  private static boolean isRead(TextObject node, PinText pin) {
    return !pin.links().isEmpty() || parts(node, pin).stream().anyMatch(part -> isRead(node, part));
  }

  private boolean isUntouched(TextObject node, PinText pin) {
    if (!pin.links().isEmpty() || !parts(node, pin).isEmpty() || pin.name().equals("LatentInfo")) {
      return pin.name().equals("LatentInfo");
    }
    return isInitial(pin) && (pin.look().advanced() || EMPTY.contains(editor.literal(pin)));
  }

  private boolean isInitial(PinText pin) {
    return pin.links().isEmpty()
        && editor
            .literal(pin.type(), pin.literal())
            .equals(editor.literal(pin.type(), pin.look().initial()));
  }

  private Text value(TextObject node, PinText pin) {
    List<PinText> parts = parts(node, pin);
    if (!parts.isEmpty()) {
      return new Text(
          parts.stream()
              .map(part -> Structs.memberName(part.memberOf(pin)) + ": " + value(node, part).text())
              .collect(joining(", ", "(", ")")),
          false);
    }
    List<Wires.End> sources = wires.linked(pin);
    if (sources.size() > 1) {
      return new Text(
          sources.stream().map(end -> output(end.node, end.pin).text()).collect(joining(" & ")),
          true);
    }
    return sources.isEmpty()
        ? new Text(editor.literal(pin), false)
        : output(sources.getFirst().node, sources.getFirst().pin);
  }

  private Text output(TextObject node, PinText pin) {
    for (PinText whole : node.pins()) {
      if (!pin.parent().isEmpty()
          && whole.id().equals(pin.parent())
          && whole.name().length() < pin.name().length()) {
        return new Text(
            output(node, whole).operand() + "." + Structs.memberName(pin.memberOf(whole)), false);
      }
    }
    if (Flow.isImpure(node) || node.kind().equals("K2Node_Tunnel")) {
      return new Text(stored(node, pin), false);
    }
    Text all = pure(node);
    boolean member =
        node.kind().equals("K2Node_BreakStruct")
            || node.member().startsWith("Break")
            || (outputs(node).size() > 1
                && !node.kind().equals("K2Node_VariableGet")
                && !pin.name().equals("ReturnValue"));
    return member ? new Text(all.operand() + "." + editor.name(pin), false) : all;
  }

  private String stored(TextObject node, PinText pin) {
    if (pin.name().equals("OutputDelegate")) {
      return "event " + editor.name(node);
    } else if (node.kind().startsWith("K2Node_Variable") && !node.member().isEmpty()) {
      return target(node) + node.member();
    } else if (node.kind().equals("K2Node_Timeline")) {
      return editor.name(node) + "." + editor.name(pin);
    }
    return Flow.entrances(node).isEmpty() ? editor.name(pin) : result(node, pin);
  }

  /**
   * A node that is read often, or lies deep, or in a ring, gets a name, so that the text stays
   * short.
   */
  private Text pure(TextObject node) {
    Text text = written.get(node);
    if (text == null) {
      boolean inline = !open.contains(node) && open.size() < MAX_DEPTH;
      text = inline ? compose(node) : null;
      int readers =
          node.pins().stream()
              .filter(PinText::output)
              .mapToInt(pin -> wires.linked(pin).size())
              .sum();
      if (text == null
          || named.contains(node)
          || text.text().length() > (readers > 1 ? LONG_IF_REPEATED : LONG)) {
        text = nameOf(node);
        if (named.add(node)) {
          undefined.add(node);
        }
      }
      written.put(node, text);
    }
    return text;
  }

  private Text nameOf(TextObject node) {
    return new Text(
        "$" + names.of(node, () -> Operators.sign(node).isEmpty() ? editor.name(node) : "Value"),
        false);
  }

  private Text compose(TextObject node) {
    if (met.add(node) && !node.text("NodeComment").isEmpty()) {
      notes.add(node.text("NodeComment"));
    }
    composed++;
    open.add(node);
    Text text = form(node, inputs(node));
    open.remove(node);
    return text;
  }

  private Text form(TextObject node, List<PinText> inputs) {
    String sign = Operators.sign(node);
    // A comparison may have a tolerance too, and stays an operator until that is changed.
    if (!sign.isEmpty()
        && !inputs.isEmpty()
        && inputs.stream().allMatch(pin -> pin.name().length() == 1 || isInitial(pin))) {
      String operands =
          inputs.stream()
              .filter(pin -> pin.name().length() == 1)
              .map(pin -> value(node, pin).operand())
              .collect(joining(" " + sign + " "));
      return new Text(sign.equals("not") ? "not " + operands : operands, true);
    } else if (inputs.size() == 1
        && (node.kind().equals("K2Node_BreakStruct") || node.member().startsWith("Break"))) {
      return value(node, inputs.getFirst());
    }
    String text =
        switch (node.kind()) {
          case "K2Node_VariableGet" -> target(node) + node.member();
          case "K2Node_Self" -> "self";
          case "K2Node_Literal" -> editor.name(node);
          case "K2Node_GetArrayItem" ->
              input(node, "Array", true) + "[" + input(node, "Dimension 1") + "]";
          case "K2Node_MakeArray" ->
              inputs.stream().map(pin -> value(node, pin).text()).collect(joining(", ", "[", "]"));
          case "K2Node_Select" -> select(node, inputs);
          case "K2Node_TemporaryVariable" -> nameOf(node).text();
          default ->
              node.kind().endsWith("Operator")
                  ? editor.name(node)
                      + inputs.stream()
                          .map(pin -> value(node, pin).text())
                          .collect(joining(", ", "(", ")"))
                  : call(node);
        };
    return new Text(text, false);
  }

  private String select(TextObject node, List<PinText> inputs) {
    StringJoiner options = new StringJoiner(", ", "Select(" + input(node, "Index") + " ? ", ")");
    for (PinText pin : inputs) {
      if (!pin.name().equals("Index")) {
        options.add(
            (pin.look().label().isEmpty() ? editor.name(pin) : pin.look().label())
                + ": "
                + value(node, pin).text());
      }
    }
    return options.toString();
  }
}
