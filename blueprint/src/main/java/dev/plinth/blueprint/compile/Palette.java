package dev.plinth.blueprint.compile;

import dev.plinth.blueprint.FunctionLibrary;
import dev.plinth.blueprint.functions.Expansions;
import dev.plinth.blueprint.graph.Node;
import dev.plinth.blueprint.handlers.StandardNodes;
import dev.plinth.blueprint.library.StandardLibraries;
import dev.plinth.blueprint.node.NodeExpansion;
import dev.plinth.blueprint.node.NodeHandler;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Every node and function that graphs may use. Immutable. */
public final class Palette {
  /** A handler that may use the compiler's own view of a function. */
  public interface Handler {
    void compile(Node node, FunctionContext out);
  }

  private static final Palette STANDARD =
      new Palette(null, Expansions.standard(), StandardNodes.handlers(), StandardLibraries.all());

  final Map<String, NodeExpansion> expansions = new HashMap<>();
  final Map<String, Handler> handlers = new HashMap<>();
  private final Map<String, List<Executable>> functions = new HashMap<>();

  private Palette(
      @Nullable Palette base,
      List<NodeExpansion> rules,
      Map<String, Handler> nodes,
      List<FunctionLibrary> libraries) {
    if (base != null) {
      expansions.putAll(base.expansions);
      handlers.putAll(base.handlers);
      functions.putAll(base.functions);
    }
    rules.forEach(rule -> rule.kinds().forEach(kind -> expansions.put(kind, rule)));
    handlers.putAll(nodes);
    for (FunctionLibrary library : libraries) {
      functions.putAll(
          library.classes().stream()
              .flatMap(type -> Arrays.stream(type.getMethods()))
              .filter(method -> Modifier.isStatic(method.getModifiers()))
              .collect(
                  Collectors.groupingBy(
                      method -> key(library.name(), method.getName()),
                      Collectors.<Executable>toList())));
    }
  }

  public static Palette standard() {
    return STANDARD;
  }

  /** This palette and more. Of two that give one name, the later wins. */
  public Palette with(
      List<NodeExpansion> rules, List<NodeHandler> nodes, List<FunctionLibrary> libraries) {
    Map<String, Handler> byKind = new HashMap<>();
    nodes.forEach(handler -> handler.kinds().forEach(kind -> byKind.put(kind, handler::compile)));
    return new Palette(this, rules, byKind, libraries);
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
