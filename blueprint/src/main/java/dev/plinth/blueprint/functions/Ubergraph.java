package dev.plinth.blueprint.functions;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.GraphText;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.graph.NodeError;
import dev.plinth.blueprint.graph.Pin;
import dev.plinth.blueprint.graph.PinTypes;
import dev.plinth.blueprint.node.NodeExpansion;
import dev.plinth.blueprint.skeleton.Skeleton;
import dev.plinth.blueprint.skeleton.SkeletonPass;
import dev.plinth.blueprint.source.ClassSource;
import dev.plinth.blueprint.source.GraphSource;
import dev.plinth.blueprint.value.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * All of a class's graphs as one list of nodes, in which only nodes that handlers compile are left.
 */
public final class Ubergraph {
  private static final int MAX_NESTING = 32;

  /** Where a function or an event starts. */
  public record Entry(String name, Node node) {}

  private record Pending(Node node, int depth) {}

  private final Map<String, GraphSource> macros = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Deque<Pending> pending = new ArrayDeque<>();
  private final List<Node> nodes = new ArrayList<>();
  private final List<Entry> entries = new ArrayList<>();
  private final Map<String, NodeExpansion> expansions;
  private final Function<String, Optional<Skeleton>> libraries;
  private final Consumer<NodeError> errors;
  private final UnaryOperator<Type> types;
  private int copied;
  private int made;

  public Ubergraph(
      ClassSource source,
      UnaryOperator<Type> types,
      Map<String, NodeExpansion> expansions,
      Function<String, Optional<Skeleton>> libraries,
      Consumer<NodeError> errors) {
    this.types = types;
    this.libraries = libraries;
    this.expansions = expansions;
    this.errors = errors;
    for (GraphSource graph : source.scripts()) {
      if (graph.isMacro()) {
        macros.put(graph.name(), graph);
      } else {
        add(graph, source.name() + "/", Type.WILDCARD, 0);
      }
    }
    while (!pending.isEmpty()) {
      expand(pending.remove());
    }
    for (Node node : nodes) {
      for (Pin pin : node.pins()) {
        try {
          pin.resolve();
        } catch (NodeError e) {
          errors.accept(e);
        }
      }
    }
  }

  public List<Node> nodes() {
    return nodes;
  }

  public List<Entry> entries() {
    return entries;
  }

  private List<Node> add(GraphSource graph, String prefix, Type wildcard, int depth) {
    copied += graph.nodes().size();
    if (copied > GraphText.MAX_NODES) {
      String cause = "the class has more than 100,000 nodes, with its macros";
      throw new PlinthException(new Problem("blueprint-limit", graph.file(), 0, cause, "split it"));
    }
    List<Node> copy =
        Wiring.copy(graph, prefix, type -> types.apply(settle(type, wildcard)), errors);
    for (Node node : copy) {
      pending.add(new Pending(node, depth));
      if (SkeletonPass.isEntry(node.kind())) {
        entries.add(new Entry(SkeletonPass.functionName(node, graph), node));
      }
    }
    return copy;
  }

  /** The type that a pin takes in a copy of a macro, whose open pins have the wildcard's. */
  private static Type settle(Type type, Type wildcard) {
    Type single = wildcard.isContainer() ? wildcard.element() : wildcard;
    return wildcard.isWildcard() || !type.isWildcard()
        ? type
        : type.isContainer() ? single.array() : single;
  }

  private void expand(Pending next) {
    Node node = next.node();
    Function<String, Node> add =
        kind -> {
          Node added = new Node(kind, node.text(), node.file(), node.id() + "/" + kind);
          pending.add(new Pending(added, next.depth() + 1));
          return added;
        };
    try {
      if (next.depth() > MAX_NESTING || ++made > 10 * GraphText.MAX_NODES) {
        throw node.error(
            "blueprint-limit",
            "macros and expansions nest more than " + MAX_NESTING + " deep, or contain themselves");
      }
      Expansions.joinSplitPins(node, add);
      boolean stays =
          switch (node.kind()) {
            case "K2Node_Tunnel" -> false;
            case "K2Node_Composite", "K2Node_MacroInstance" ->
                !Expansions.bypassIfDisabled(node) && !inline(node, next.depth());
            default ->
                !Expansions.bypassIfDisabled(node)
                    && (!expansions.containsKey(node.kind())
                        || expansions.get(node.kind()).expand(node, add));
          };
      if (stays) {
        nodes.add(node);
      }
    } catch (NodeError e) {
      errors.accept(e);
      nodes.add(node);
    }
  }

  /**
   * The body at a path such as {@code /Game/Kit.Kit:Twice}: the named library's, or else this
   * class's own.
   */
  private @Nullable GraphSource macro(String path) {
    String name = Fields.objectName(path);
    String library = Fields.objectName(path.substring(0, Math.max(0, path.lastIndexOf(':'))));
    return libraries.apply(library).stream()
        .flatMap(found -> found.macros().stream())
        .filter(body -> body.name().equalsIgnoreCase(name))
        .findFirst()
        .orElse(macros.get(name));
  }

  /** Splices in a copy of a collapsed graph or a macro, if its body is at hand. */
  private boolean inline(Node node, int depth) {
    GraphSource body =
        node.kind().equals("K2Node_Composite")
            ? node.text().children().stream()
                .findFirst()
                .map(graph -> GraphSource.of(graph, node.file()))
                .orElse(null)
            : macro(node.text().macro());
    if (body == null) {
      return false;
    }
    Type wildcard = PinTypes.read(Fields.of(node.text().raw("ResolvedWildcardType")), false);
    List<Node> tunnels =
        add(body, node.id() + "/", wildcard, depth + 1).stream()
            .filter(inner -> inner.kind().equals("K2Node_Tunnel"))
            .toList();
    for (Pin outer : node.pins()) {
      Pin inner =
          tunnels.stream()
              .flatMap(tunnel -> tunnel.find(outer.name(), !outer.isOutput()).stream())
              .filter(pin -> pin.isExec() == outer.isExec())
              .findFirst()
              .orElseThrow(
                  () ->
                      outer.error(
                          "blueprint-signature", "the graph " + body.name() + " has no such pin"));
      if (outer.holdsLinks()) {
        inner.replaceWith(outer);
      } else {
        outer.replaceWith(inner);
      }
    }
    return true;
  }
}
