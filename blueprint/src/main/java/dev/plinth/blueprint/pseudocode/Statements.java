package dev.plinth.blueprint.pseudocode;

import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.review.EditorNames;
import dev.plinth.blueprint.review.Wires;
import dev.plinth.blueprint.value.Kind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes chains of impure nodes. Where two branches meet again, what follows is written once, after
 * both; any other meeting is a {@code goto}.
 */
final class Statements {
  private static final int MAX_DEPTH = 40;

  /** Chains that lay too deep to be written in place. */
  final Deque<TextObject> postponed = new ArrayDeque<>();

  private final Flow flow;
  private final Expressions values;
  private final EditorNames editor;
  private final Lines lines;
  private final Names labels = new Names();

  Statements(Flow flow, Expressions values, EditorNames editor, Lines lines) {
    this.flow = flow;
    this.values = values;
    this.editor = editor;
    this.lines = lines;
  }

  /**
   * Writes a node and all that only it leads to.
   *
   * @param follow the node that the text goes on with afterwards, if any
   */
  void chain(TextObject first, int depth, @Nullable TextObject follow) {
    Deque<TextObject> meetings = new ArrayDeque<>();
    TextObject node = first;
    while (node != null) {
      lines.place(depth, node);
      flow.meetingsAfter(node).reversed().forEach(meetings::push);
      TextObject after = meetings.isEmpty() ? follow : meetings.element();
      PinText onward = statement(node, depth, after);
      node = onward == null ? null : take(onward, depth, after);
      node = node == null ? meetings.poll() : node;
    }
  }

  /** The name by which jumps refer to a node. */
  String label(TextObject node) {
    return labels.of(node, () -> editor.name(node));
  }

  /** Writes what an event, or a node that stands apart, runs from each of its exits. */
  void exitsOf(TextObject node) {
    List<PinText> exits = Flow.exits(node);
    List<TextObject> meetings = flow.meetingsAfter(node);
    for (PinText exit : exits) {
      if (exits.size() == 1) {
        body(exit, 1, meetings.isEmpty() ? null : meetings.getFirst());
      } else {
        block("on " + exitName(exit), exit, 1, null);
      }
    }
    for (int i = 0; i < meetings.size(); i++) {
      chain(meetings.get(i), 1, i + 1 < meetings.size() ? meetings.get(i + 1) : null);
    }
  }

  /** Writes a line with the comments of its node and of the pure nodes in it. */
  void line(TextObject node, int depth, String text) {
    lines.comment(depth, node.text("NodeComment"));
    values.takeNotes().forEach(note -> lines.comment(depth, note));
    String state = node.text("EnabledState");
    lines.add(depth, text + (state.equals("Disabled") ? "  [disabled]" : ""));
  }

  /** A node as a call, after the names of its results. */
  String call(TextObject node) {
    String call = values.call(node);
    List<String> results = values.results(node);
    return results.isEmpty() ? call : String.join(", ", results) + " = " + call;
  }

  /**
   * Writes one node with its branches, and gives the exit by which the chain goes on, if it does.
   */
  private @Nullable PinText statement(TextObject node, int depth, @Nullable TextObject after) {
    List<PinText> exits = Flow.exits(node);
    String condition = exits.size() == 2 ? condition(node) : "";
    if (!condition.isEmpty()) {
      choice(node, condition, exits.getFirst(), exits.getLast(), depth, after);
      return null;
    } else if (exits.size() == 2 && Flow.isLoop(node)) {
      line(node, depth, loop(node));
      body(exits.getFirst(), depth + 1, null);
      return exits.getLast();
    } else if (node.kind().contains("Switch") && !exits.isEmpty()) {
      line(node, depth, "switch " + values.input(node, "Selection"));
      cases(exits, node.kind().matches(".*Switch(String|Name)"), depth + 1, after);
      return null;
    }
    line(node, depth, plain(node));
    PinText onward =
        exits.size() == 1
            ? exits.getFirst()
            : exits.stream().filter(exit -> exit.name().equals("then")).findFirst().orElse(null);
    for (PinText exit : exits) {
      if (onward == null || !exit.id().equals(onward.id())) {
        block(
            (exit.name().startsWith("then_") ? "" : "on ") + exitName(exit), exit, depth + 1, null);
      }
    }
    if (onward == null && after != null && !node.kind().equals("K2Node_FunctionResult")) {
      lines.add(depth, "end");
    }
    return onward;
  }

  private String plain(TextObject node) {
    return switch (node.kind()) {
      case "K2Node_VariableSet" ->
          values.target(node) + node.member() + " = " + values.input(node, node.member());
      case "K2Node_AssignmentStatement" ->
          values.input(node, "Variable") + " = " + values.input(node, "Value");
      case "K2Node_VariableSetRef" ->
          values.input(node, "Target") + " = " + values.input(node, "Value");
      case "K2Node_FunctionResult" -> "return" + bracketed(values.arguments(node));
      case "K2Node_ExecutionSequence" -> "sequence";
      default -> call(node);
    };
  }

  private String condition(TextObject node) {
    if (node.kind().equals("K2Node_IfThenElse")) {
      return values.input(node, "Condition");
    } else if (node.kind().endsWith("DynamicCast")) {
      return call(node);
    } else if (node.kind().equals("K2Node_VariableGet")) {
      boolean truth =
          Expressions.outputs(node).stream().anyMatch(pin -> pin.type().kind() == Kind.BOOL);
      return truth
          ? values.target(node) + node.member()
          : "IsValid(" + values.target(node) + node.member() + ")";
    }
    return Flow.standardMacro(node).equals("IsValid") ? values.call(node) : "";
  }

  private void choice(
      TextObject node,
      String condition,
      PinText yes,
      PinText no,
      int depth,
      @Nullable TextObject after) {
    if (isSilent(yes, after) && !isSilent(no, after)) {
      line(node, depth, "unless " + condition);
      body(no, depth + 1, after);
      return;
    }
    line(node, depth, "if " + condition);
    body(yes, depth + 1, after);
    if (!isSilent(no, after)) {
      lines.add(depth, "else");
      body(no, depth + 1, after);
    }
  }

  private void cases(List<PinText> exits, boolean quoted, int depth, @Nullable TextObject after) {
    // The first pin named Default is the fallback; a later one is a case of that spelling.
    PinText fallback =
        exits.stream().filter(exit -> exit.name().equals("Default")).findFirst().orElse(null);
    boolean wired = fallback != null && !flow.targets(fallback).isEmpty();
    for (PinText exit : exits) {
      if ((fallback == null || !exit.id().equals(fallback.id()))
          && (wired || after != null || !isSilent(exit, null))) {
        branch(
            "case " + (quoted ? Fields.quote(exit.name()) : editor.name(exit)), exit, depth, after);
      }
    }
    if (fallback != null && (wired || after != null)) {
      branch("default", fallback, depth, after);
    }
  }

  /** An empty case would read as one that falls through to the next. */
  private void branch(String heading, PinText exit, int depth, @Nullable TextObject after) {
    lines.add(depth, heading);
    if (isSilent(exit, after)) {
      lines.add(depth + 1, "nothing");
    }
    body(exit, depth + 1, after);
  }

  private String loop(TextObject node) {
    String macro = Flow.standardMacro(node);
    if (macro.equals("WhileLoop")) {
      return "while " + values.input(node, "Condition");
    }
    boolean each = macro.contains("Each");
    String range =
        each
            ? " in "
                + values.input(node, "Array")
                + (macro.startsWith("Reverse") ? " backwards" : "")
            : " from "
                + values.input(node, "FirstIndex")
                + " to "
                + values.input(node, "LastIndex");
    List<String> read = values.results(node);
    return "for " + (read.isEmpty() ? "each" : String.join(", ", read)) + range;
  }

  /** Whether an exit needs no line: it leads to what follows anyway. */
  private boolean isSilent(PinText exit, @Nullable TextObject after) {
    List<Wires.End> ends = flow.targets(exit);
    return ends.isEmpty()
        ? after == null
        : ends.size() == 1 && ends.getFirst().node.equals(after) && !Flow.isBreak(ends.getFirst());
  }

  private void block(String heading, PinText exit, int depth, @Nullable TextObject after) {
    if (!flow.targets(exit).isEmpty()) {
      lines.add(depth, heading);
      body(exit, depth + 1, after);
    }
  }

  private void body(PinText exit, int depth, @Nullable TextObject after) {
    TextObject next = take(exit, depth, after);
    if (next != null && depth > MAX_DEPTH) {
      jump(next, depth);
      postponed.add(next);
    } else if (next != null) {
      chain(next, depth, after);
    }
  }

  /** Follows an exit: gives the node to write next, or writes the line that says where it leads. */
  private @Nullable TextObject take(PinText exit, int depth, @Nullable TextObject after) {
    List<Wires.End> ends = flow.targets(exit);
    if (ends.isEmpty() && after != null) {
      lines.add(depth, "end");
    }
    for (Wires.End end : ends) {
      if (Flow.isBreak(end)) {
        lines.add(depth, "break");
      } else if (Flow.isWayOut(end)) {
        lines.add(
            depth, "leave by " + editor.name(end.pin) + bracketed(values.arguments(end.node)));
      } else if (flow.isApart(end.node)) {
        lines.add(depth, label(end.node) + "." + editor.name(end.pin));
        if (after != null) {
          lines.add(depth, "end");
        }
      } else if (flow.isShared(end.node) && !end.node.equals(after)) {
        jump(end.node, depth);
      } else if (!flow.isShared(end.node) && ends.size() > 1) {
        jump(end.node, depth);
        postponed.add(end.node);
      } else if (!flow.isShared(end.node)) {
        return end.node;
      }
    }
    return null;
  }

  private void jump(TextObject node, int depth) {
    lines.label(node, label(node));
    lines.add(depth, "goto " + label(node));
  }

  private String exitName(PinText exit) {
    return exit.name().startsWith("then_") ? exit.name().replace('_', ' ') : editor.name(exit);
  }

  private static String bracketed(String arguments) {
    return arguments.isEmpty() ? "" : " (" + arguments + ")";
  }
}
