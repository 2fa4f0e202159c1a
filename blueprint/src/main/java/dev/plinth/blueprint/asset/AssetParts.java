package dev.plinth.blueprint.asset;

import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.value.Structs;
import dev.plinth.internal.assets.Asset;
import dev.plinth.internal.assets.Export;
import dev.plinth.internal.assets.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/**
 * Reads a Blueprint's components, widgets and timelines, and the entries of a user enum or struct.
 */
final class AssetParts {
  private final List<Part> parts = new ArrayList<>();
  private final AssetObjects objects;
  private final Asset asset;

  private AssetParts(AssetObjects objects) {
    this.objects = objects;
    this.asset = objects.asset;
  }

  static List<Part> read(AssetObjects objects, Export main, Value properties) {
    AssetParts read = new AssetParts(objects);
    read.components(objects.properties(properties.get("SimpleConstructionScript")));
    objects
        .properties(properties.get("InheritableComponentHandler"))
        .get("Records")
        .items()
        .forEach(read::inherited);
    read.widgets(objects.properties(properties.get("WidgetTree")), properties.get("Bindings"));
    for (Value animation : properties.get("Animations").items()) {
      read.parts.add(
          new Part(
              Part.Role.ANIMATION,
              Fields.objectName(animation.text()),
              "",
              "",
              Value.Struct.EMPTY));
    }
    properties
        .get("Timelines")
        .items()
        .forEach(timeline -> read.timeline(objects.properties(timeline)));
    switch (objects.asset.className(main)) {
      case "UserDefinedEnum" -> read.entries(main, properties);
      case "UserDefinedStruct" ->
          objects
              .properties(properties.get("EditorData"))
              .get("VariablesDescriptions")
              .items()
              .forEach(read::member);
      default -> {}
    }
    return read.parts;
  }

  private void components(Value script) {
    Deque<Value> open =
        new ArrayDeque<>(
            script.get("RootNodes").items().stream().map(objects::properties).toList());
    IdentityHashMap<Value, String> parents = new IdentityHashMap<>();
    while (!open.isEmpty()) {
      Value node = open.pop();
      String name = node.get("InternalVariableName").text() + node.get("VariableName").text();
      Map<String, Value> settings = new LinkedHashMap<>();
      put(
          settings,
          "AttachedTo",
          parents.getOrDefault(node, node.get("ParentComponentOrVariableName").text()));
      put(settings, "Socket", node.get("AttachToName").text());
      settings.putAll(template(node).members());
      if (!name.isEmpty()) {
        parts.add(
            new Part(
                Part.Role.COMPONENT,
                name,
                node.get("VariableGuid").text(),
                node.get("ComponentClass").text(),
                new Value.Struct(settings)));
      }
      for (Value reference : node.get("ChildNodes").items().reversed()) {
        open.push(objects.properties(reference));
        parents.put(open.element(), name);
      }
    }
  }

  private void inherited(Value entry) {
    Value key = entry.get("ComponentKey");
    parts.add(
        new Part(
            Part.Role.INHERITED_COMPONENT,
            key.get("SCSVariableName").text(),
            key.get("AssociatedGuid").text(),
            entry.get("ComponentClass").text(),
            template(entry)));
  }

  private Value template(Value holder) {
    return objects
        .take(holder.get("ComponentTemplate"))
        .map(export -> objects.withOwned(export, Map.of()))
        .orElse(Value.Struct.EMPTY);
  }

  /** The tree in the designer's order, and then what lies only in a named slot. */
  private void widgets(Value tree, Value bindings) {
    Deque<Value> open = new ArrayDeque<>(tree.get("AllWidgets").items());
    open.push(tree.get("RootWidget"));
    Map<Integer, Value> slots = new HashMap<>();
    while (!open.isEmpty()) {
      Export widget = objects.take(open.pop()).orElse(null);
      if (widget == null) {
        continue;
      }
      Map<String, Value> settings =
          new LinkedHashMap<>(objects.withOwned(widget, Map.of()).members());
      List<Value> children = new ArrayList<>();
      for (Value slot : new Value.Struct(settings).get("Slots").items()) {
        Map<String, Value> layout = new LinkedHashMap<>(slot.members());
        layout.keySet().removeAll(Set.of("Parent", "Content", AssetContents.CLASS));
        slots.put(slot.get("Content").ref(), new Value.Struct(layout));
        children.add(slot.get("Content"));
      }
      children.reversed().forEach(open::push);
      settings.keySet().removeAll(Set.of("Slots", "Slot"));
      settings.put("Slot", slots.getOrDefault(widget.ref(), Value.Struct.EMPTY));
      if (!children.isEmpty()) {
        settings.put("Children", new Value.Items(children));
      }
      for (Value binding : bindings.items()) {
        if (binding.get("ObjectName").text().equals(widget.name())) {
          StringJoiner source = new StringJoiner(".");
          binding
              .get("SourcePath")
              .get("Segments")
              .items()
              .forEach(step -> source.add(step.get("MemberName").text()));
          put(
              settings,
              binding.get("PropertyName").text() + AssetContents.BINDING,
              source.length() > 0 ? source.toString() : binding.get("FunctionName").text());
        }
      }
      parts.add(
          new Part(
              Part.Role.WIDGET,
              widget.name(),
              "",
              asset.classPath(widget),
              new Value.Struct(settings)));
    }
  }

  /**
   * Each track becomes a member, which holds its keys or, if those lie in another asset, its path.
   */
  private void timeline(Value template) {
    Map<String, Value> settings = new LinkedHashMap<>();
    template
        .members()
        .forEach(
            (name, value) -> {
              if (name.matches("b[A-Z].*|TimelineLength|LengthMode")) {
                settings.put(name, value);
              }
            });
    Map<String, Value> tracks = new LinkedHashMap<>();
    for (String kind : List.of("FloatTracks", "VectorTracks", "LinearColorTracks", "EventTracks")) {
      for (Value track : template.get(kind).items()) {
        track
            .members()
            .forEach(
                (name, curve) -> {
                  if (name.startsWith("Curve")) {
                    tracks.put(
                        track.get("TrackName").text(),
                        curve.ref() > 0 ? objects.properties(curve) : curve);
                  }
                });
      }
    }
    settings.put("Tracks", new Value.Struct(tracks));
    parts.add(
        new Part(
            Part.Role.TIMELINE,
            template.get("VariableName").text(),
            template.get("TimelineGuid").text(),
            "",
            new Value.Struct(settings)));
  }

  /** An entry's stored name never changes, and so serves as its GUID. */
  private void entries(Export main, Value properties) {
    Map<String, String> labels = new HashMap<>();
    for (Value pair : properties.get("DisplayNameMap").items()) {
      if (pair.items().size() == 2) {
        labels.put(pair.items().getFirst().text(), pair.items().getLast().text());
      }
    }
    asset
        .read(main)
        .enumEntries()
        .forEach(
            (stored, number) ->
                parts.add(
                    new Part(
                        Part.Role.ENUM_ENTRY,
                        labels.getOrDefault(stored, stored),
                        stored,
                        "",
                        new Value.Plain(number.toString()))));
  }

  private void member(Value description) {
    Map<String, Value> type = new LinkedHashMap<>();
    for (String key : List.of("Category", "SubCategory", "SubCategoryObject")) {
      type.put("Pin" + key, description.get(key));
    }
    for (String key : List.of("ContainerType", "bIsArray", "bIsSet", "bIsMap", "PinValueType")) {
      if (description.members().containsKey(key)) {
        type.put(key, description.get(key));
      }
    }
    Value settings =
        new Value.Struct(
            Map.of(
                "VarType",
                new Value.Struct(type),
                "DefaultValue",
                description.get("DefaultValue")));
    parts.add(
        new Part(
            Part.Role.STRUCT_MEMBER,
            Structs.memberName(description.get("VarName").text()),
            description.get("VarGuid").text(),
            "",
            settings));
  }

  private static void put(Map<String, Value> settings, String name, String word) {
    if (!word.isEmpty() && !word.equals("None")) {
      settings.put(name, new Value.Plain(word));
    }
  }
}
