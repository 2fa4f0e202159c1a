package dev.plinth.blueprint.asset;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.GraphText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.source.GraphSource;
import dev.plinth.internal.assets.Asset;
import dev.plinth.internal.assets.AssetObject;
import dev.plinth.internal.assets.Export;
import dev.plinth.internal.assets.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes the objects that the parser of text would, from an asset's graphs and nodes. */
final class AssetGraphs {
  private static final int MAX_DEPTH = 32;

  /** The names of the outermost graphs of which a node could not be read. */
  final Set<String> incomplete = new HashSet<>();

  private final AssetObjects objects;
  private final Asset asset;
  private String outermost = "";
  private int count;

  AssetGraphs(AssetObjects objects) {
    this.objects = objects;
    this.asset = objects.asset;
  }

  /**
   * A Blueprint's graphs that have nodes: events first, and then functions, macros and dispatchers.
   */
  List<GraphSource> read(Value blueprint, String file) {
    List<Value> references = new ArrayList<>(blueprint.get("UbergraphPages").items());
    references.addAll(blueprint.get("FunctionGraphs").items());
    blueprint
        .get("ImplementedInterfaces")
        .items()
        .forEach(each -> references.addAll(each.get("Graphs").items()));
    references.addAll(blueprint.get("MacroGraphs").items());
    references.addAll(blueprint.get("DelegateSignatureGraphs").items());
    List<GraphSource> graphs = new ArrayList<>();
    for (Value reference : references) {
      objects
          .take(reference)
          .ifPresent(
              export -> {
                outermost = export.name();
                graphs.add(GraphSource.of(graph(export, 0), file));
              });
    }
    graphs.removeIf(graph -> graph.nodes().isEmpty());
    return graphs;
  }

  private TextObject graph(Export export, int depth) {
    Map<String, List<String>> properties = new HashMap<>();
    List<TextObject> nodes = new ArrayList<>();
    try {
      Value graph = asset.read(export).properties();
      properties.put("GraphGuid", List.of(graph.get("GraphGuid").text()));
      for (Value reference : listed(graph, "Nodes")) {
        objects
            .take(reference)
            .ifPresent(node -> nodes.add(node(node, export.name() + "/" + node.name(), depth)));
      }
    } catch (PlinthException e) {
      lose(export.name(), e);
    }
    properties.put("Nodes", nodes.stream().map(node -> Fields.quote(node.name())).toList());
    return TextObject.of(
        asset.className(export), export.name(), export.name(), properties, List.of(), nodes);
  }

  private TextObject node(Export export, String place, int depth) {
    if (++count > GraphText.MAX_NODES || depth > MAX_DEPTH) {
      throw new PlinthException(
          "blueprint-limit",
          "there are more than 100,000 nodes, or graphs nest more than 32 deep",
          "split the class");
    }
    String kind = asset.className(export);
    Map<String, List<String>> properties = new HashMap<>();
    List<TextObject> inner = new ArrayList<>();
    try {
      AssetObject node = asset.read(export);
      objects.noteUnknown(place, node.properties());
      node.properties()
          .members()
          .forEach(
              (name, value) -> {
                List<Value> items = value instanceof Value.Items ? value.items() : List.of(value);
                properties.put(name, items.stream().map(AssetText::written).toList());
                asset
                    .export(value)
                    .filter(
                        graph ->
                            graph.outer() == export.ref()
                                && asset.className(graph).endsWith("Graph"))
                    .flatMap(_ -> objects.take(value))
                    .ifPresent(graph -> inner.add(graph(graph, depth + 1)));
              });
      List<Fields> pins = new ArrayList<>();
      node.pins().forEach(pin -> pins.add(AssetText.fields(pin)));
      for (Value reference : listed(node.properties(), "Pins")) {
        objects.take(reference).ifPresent(pin -> pins.add(earlyPin(pin)));
      }
      return TextObject.of(kind, export.name(), place, properties, pins, inner);
    } catch (PlinthException e) {
      lose(place, e);
      return TextObject.of(kind, export.name(), place, properties, List.of(), inner);
    }
  }

  /** Before 4.13 a pin is an object, whose name serves as its id. */
  private Fields earlyPin(Export export) {
    Value stored = asset.read(export).properties();
    Map<String, Value> pin = new LinkedHashMap<>(stored.members());
    pin.put("PinId", new Value.Chars(export.name()));
    pin.put(
        "LinkedTo",
        new Value.Items(listed(stored, "LinkedTo").stream().map(this::address).toList()));
    pin.computeIfPresent("ParentPin", (_, parent) -> address(parent));
    return AssetText.fields(new Value.Struct(pin));
  }

  private Value address(Value pin) {
    String path = pin.text();
    int dot = Math.max(0, path.lastIndexOf('.'));
    return new Value.Plain(
        Fields.objectName(path.substring(0, dot)) + " " + Fields.objectName(path));
  }

  private static List<Value> listed(Value object, String property) {
    if (object.get(property) instanceof Value.Unknown) {
      throw new PlinthException("asset-damaged", "its " + property + " cannot be read", "");
    }
    return object.get(property).items();
  }

  private void lose(String place, PlinthException e) {
    if (e.problem().code().equals("blueprint-limit")) {
      throw e;
    }
    incomplete.add(outermost);
    objects.unread.add(place + ": " + e.problem().cause());
  }
}
