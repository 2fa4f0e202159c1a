package dev.plinth.blueprint.compile;

import dev.plinth.blueprint.FunctionLibrary;
import dev.plinth.blueprint.StandIn;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.library.Synonym;
import dev.plinth.blueprint.node.NodeExpansion;
import dev.plinth.blueprint.node.NodeHandler;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Every node and function that graphs may use. Immutable. */
public final class Palette {
  /** A handler that may use the compiler's own view of a function. */
  public interface Handler {
    void compile(Node node, FunctionContext out);
  }

  final Function<StandIn, Handler> standIn;
  final Map<String, NodeExpansion> expansions = new HashMap<>();
  final Map<String, Handler> handlers = new HashMap<>();
  private final Map<String, List<Executable>> functions = new HashMap<>();

  /** A palette without expansions, whose only functions are the synonyms. */
  public Palette(Map<String, Handler> nodes, Function<StandIn, Handler> standIn) {
    this.standIn = standIn;
    handlers.putAll(nodes);
    for (Synonym same : Synonym.STANDARD) {
      functions
          .computeIfAbsent(key(same.library(), same.function()), _ -> new ArrayList<>())
          .addAll(Overloads.named(same.owner(), same.method()));
    }
  }

  private Palette(Palette other) {
    standIn = other.standIn;
    handlers.putAll(other.handlers);
    expansions.putAll(other.expansions);
    functions.putAll(other.functions);
  }

  /** This palette and more. Of two that give one name, the later wins. */
  public Palette with(
      List<NodeExpansion> rules, List<NodeHandler> nodes, List<FunctionLibrary> libraries) {
    Palette more = new Palette(this);
    rules.forEach(rule -> rule.kinds().forEach(kind -> more.expansions.put(kind, rule)));
    nodes.forEach(node -> node.kinds().forEach(kind -> more.handlers.put(kind, node::compile)));
    for (FunctionLibrary library : libraries) {
      more.functions.putAll(
          library.classes().stream()
              .flatMap(type -> Arrays.stream(type.getMethods()))
              .filter(method -> Modifier.isStatic(method.getModifiers()))
              .collect(
                  Collectors.groupingBy(
                      method -> key(library.name(), method.getName()),
                      Collectors.<Executable>toList())));
    }
    return more;
  }

  /** The overloads of a library function; none if it is not registered. */
  public List<Executable> function(String library, String name) {
    return functions.getOrDefault(key(library, name), List.of());
  }

  /** UE5 renamed most Floats to Doubles, and not all. */
  private static String key(String library, String name) {
    return (library + "." + name).toLowerCase(Locale.ROOT).replace("float", "double");
  }
}
