package dev.plinth.blueprint.pseudocode;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.review.EditorNames;
import dev.plinth.blueprint.review.Signatures;
import dev.plinth.blueprint.review.Wires;
import dev.plinth.blueprint.source.GraphSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes one graph: its comments, its events or its function, and then what nothing runs or reads.
 */
final class GraphListing {
  private final Lines lines = new Lines();
  private final List<TextObject> nodes = new ArrayList<>();
  private final GraphSource graph;
  private final EditorNames editor;
  private final boolean dispatcher;
  private final Wires wires;
  private final Flow flow;
  private final Expressions values;
  private final Statements statements;

  GraphListing(GraphSource graph, EditorNames editor, boolean dispatcher) {
    this.dispatcher = dispatcher;
    this.graph = graph;
    this.editor = editor;
    Map<TextObject, String> keys = new HashMap<>();
    for (TextObject node : graph.nodes()) {
      keys.put(
          node,
          editor.name(node)
              + "\0"
              + (isComment(node) ? node.text("NodeComment") : "")
              + node.text("NodeGuid")
              + node.name());
      nodes.add(node);
    }
    nodes.sort(Comparator.comparing(node -> requireNonNull(keys.get(node))));
    wires = new Wires(graph);
    flow = new Flow(nodes, wires);
    values = new Expressions(wires, editor);
    statements = new Statements(flow, values, editor, lines);
  }

  void appendTo(StringBuilder out) {
    lines.add(0, "== " + graph.name() + " ==");
    // A box holds nodes only by where they lie, so its words stand at the top.
    nodes.stream()
        .filter(GraphListing::isComment)
        .forEach(box -> lines.comment(0, box.text("NodeComment")));
    for (TextObject node : flow.blocks) {
      if (!isPlaceholder(node)
          && !(node.kind().equals("K2Node_Tunnel") && Flow.exits(node).isEmpty())) {
        lines.add(0, "");
        block(node);
        finish();
      }
    }
    List<TextObject> pure =
        nodes.stream()
            .filter(node -> !Flow.isImpure(node) && !isComment(node) && !Wires.isReroute(node))
            .toList();
    pure.stream().filter(node -> !isRead(node)).forEach(this::loose);
    // What is left feeds only itself, or a pin that is not shown.
    for (TextObject node : pure) {
      if (!values.hasMet(node) && !node.kind().equals("K2Node_Tunnel")) {
        loose(node);
      }
    }
    lines.appendTo(out);
  }

  private void block(TextObject node) {
    if (flow.isApart(node)) {
      statements.line(
          node,
          0,
          "node "
              + statements.label(node)
              + ": "
              + (node.kind().equals("K2Node_Timeline") ? "timeline" : statements.call(node)));
      statements.exitsOf(node);
    } else if (Flow.entrances(node).isEmpty()) {
      statements.line(node, 0, heading(node));
      Signatures.locals(node, editor).forEach(local -> lines.add(1, "local " + local.line()));
      statements.exitsOf(node);
    } else {
      lines.add(0, flow.isEntered(node) ? "shared" : "never runs");
      statements.chain(node, 1, null);
    }
  }

  private void finish() {
    while (!statements.postponed.isEmpty()) {
      lines.add(0, "continued");
      statements.chain(statements.postponed.remove(), 1, null);
    }
    values.takeDefinitions().forEach(definition -> lines.add(1, definition));
  }

  private String heading(TextObject entry) {
    String name = editor.name(entry);
    String flags = Signatures.flags(entry);
    String start =
        switch (entry.kind()) {
          case "K2Node_FunctionEntry" ->
              (dispatcher ? "dispatcher " : "function ")
                  + (entry.member().isEmpty() ? graph.name() : name);
          case "K2Node_Tunnel" -> "macro " + graph.name();
          default -> "event " + name.replaceFirst("^Event ", "");
        };
    return start + parameters(entry) + (flags.isEmpty() ? "" : "  [" + flags + "]");
  }

  private String parameters(TextObject entry) {
    return Expressions.outputs(entry).stream()
        .map(pin -> editor.name(pin) + ": " + (pin.reference() ? "ref " : "") + pin.look().type())
        .collect(joining(", ", "(", ")"));
  }

  /** An animation graph has only such nodes, and so has a macro without execution. */
  private void loose(TextObject node) {
    lines.add(0, "");
    if (node.kind().equals("K2Node_Tunnel")) {
      boolean start = node.text("bCanHaveOutputs").equalsIgnoreCase("true");
      statements.line(node, 0, start ? heading(node) : "gives (" + values.arguments(node) + ")");
    } else {
      statements.line(
          node,
          0,
          (node.pins().stream().anyMatch(PinText::output) ? "unused " : "") + values.unused(node));
    }
    finish();
  }

  private boolean isRead(TextObject node) {
    return !node.kind().equals("K2Node_Tunnel")
        && node.pins().stream().anyMatch(pin -> pin.output() && !wires.linked(pin).isEmpty());
  }

  /** A new Blueprint comes with greyed events, which are no part of it until they are wired. */
  private static boolean isPlaceholder(TextObject node) {
    return node.kind().equals("K2Node_Event")
        && node.text("EnabledState").equals("Disabled")
        && node.pins().stream().allMatch(pin -> pin.links().isEmpty());
  }

  private static boolean isComment(TextObject node) {
    return node.kind().endsWith("Comment");
  }
}
