package dev.plinth.blueprint;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.GraphBuilder;
import dev.plinth.blueprint.graph.GraphText;
import dev.plinth.blueprint.graph.PinText;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.source.ClassFiles;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Type;
import dev.plinth.testing.AssetDraft;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** Saves graphs that a test built as an asset, as the editor would. */
final class BlueprintDraft {
  final AssetDraft draft = new AssetDraft();
  final AssetDraft.Export main;
  final AssetDraft.Export generated;
  final AssetDraft.Export defaults;
  private final Map<String, List<Object>> lists = new HashMap<>();

  BlueprintDraft(String name, String parent) {
    main = draft.export(new AssetDraft.Import("/Script/Engine.Blueprint"), name);
    generated =
        draft.export(new AssetDraft.Import("/Script/Engine.BlueprintGeneratedClass"), name + "_C");
    defaults = draft.export(generated, "Default__" + name + "_C");
    main.properties.put("ParentClass", new AssetDraft.Import(parent));
    main.properties.put("GeneratedClass", generated);
    main.properties.put("BlueprintGuid", draft.guid(guid(name)));
  }

  static String guid(String words) {
    return UUID.nameUUIDFromBytes(words.getBytes(UTF_8))
        .toString()
        .replace("-", "")
        .toUpperCase(Locale.ROOT);
  }

  /** A reference to a member of a Blueprint, which has a GUID. The owner is empty for self. */
  static String member(String owner, String name) {
    return GraphBuilder.member(owner, name).replaceFirst("\\)$", ",MemberGuid=" + guid(name) + ")");
  }

  static Path userEnum(Path file, String... labels) throws IOException {
    AssetDraft draft = new AssetDraft();
    String name = ClassFiles.className(file);
    AssetDraft.Export export =
        draft.export(new AssetDraft.Import("/Script/Engine.UserDefinedEnum"), name);
    AssetDraft.Out names = draft.out().i32(0, labels.length);
    export.data.i32(labels.length + 1);
    for (int i = 0; i < labels.length; i++) {
      // As after a reordering in the editor, the stored names do not follow the values.
      String stored = "NewEnumerator" + (labels.length - 1 - i);
      names.name(stored).value(new AssetDraft.Text(labels[i]));
      export.data.name(name + "::" + stored).i32(i, 0);
    }
    export.data.name(name + "::" + name + "_MAX").i32(labels.length, 0).u8(1);
    export.properties.put(
        "DisplayNameMap", new AssetDraft.Pairs("NameProperty", "TextProperty", names));
    return draft.write(file);
  }

  @CanIgnoreReturnValue
  BlueprintDraft variable(String name, Type type, Object value) {
    Map<String, Object> description = new LinkedHashMap<>();
    description.put("VarName", new AssetDraft.Name(name));
    description.put("VarGuid", draft.guid(guid(name)));
    description.put("VarType", new AssetDraft.Binary("EdGraphPinType", type(draft.out(), type)));
    list("NewVariables", new AssetDraft.Struct("BPVariableDescription", description));
    if (value != null) {
      defaults.properties.put(name, value);
    }
    return this;
  }

  @CanIgnoreReturnValue
  BlueprintDraft graph(String name, GraphBuilder built) {
    AssetDraft.Export graph = main.add("/Script/Engine.EdGraph", name);
    list(name.equals("EventGraph") ? "UbergraphPages" : "FunctionGraphs", graph);
    List<TextObject> nodes = GraphText.parse(built.text());
    Map<String, AssetDraft.Export> exports = new LinkedHashMap<>();
    nodes.forEach(
        node ->
            exports.put(
                node.name(), graph.add("/Script/BlueprintGraph." + node.kind(), node.name())));
    graph.properties.put("Nodes", List.copyOf(exports.values()));
    graph.properties.put("GraphGuid", draft.guid(guid(name)));
    for (TextObject node : nodes) {
      AssetDraft.Export export = exports.get(node.name());
      export.properties.put("NodeGuid", draft.guid(guid(name + node.name())));
      node.keys().forEach(key -> export.properties.put(key, value(key, node.raw(key))));
      export.data.i32(node.pins().size());
      node.pins().forEach(pin -> pin(export, pin, exports));
    }
    return this;
  }

  void list(String property, Object item) {
    List<Object> items = lists.computeIfAbsent(property, _ -> new ArrayList<>());
    items.add(item);
    main.properties.put(property, items);
  }

  private void pin(AssetDraft.Export node, PinText pin, Map<String, AssetDraft.Export> nodes) {
    AssetDraft.Out out =
        node.data.i32(0).value(node).guid(pin.id()).value(node).guid(pin.id()).name(pin.name());
    out.i32(0).u8(-1).string("").u8(pin.output() ? 1 : 0);
    type(out, pin.type()).string(pin.literal()).string("").i32(0, 0).u8(-1).i32(pin.links().size());
    for (String link : pin.links()) {
      String[] end = link.split(" ", 2);
      out.i32(0).value(nodes.getOrDefault(end[0], main)).guid(end[1]);
    }
    out.i32(0, 1, 1).guid("").i32((pin.hidden() ? 1 : 0) | (pin.orphaned() ? 32 : 0));
  }

  private AssetDraft.Out type(AssetDraft.Out out, Type whole) {
    Type type = whole.isContainer() ? whole.element() : whole;
    boolean user = type.name().matches("[ES]_.*");
    String object =
        type.name().isEmpty()
            ? ""
            : user ? "/Game/" + type.name() + "." + type.name() : "/Script/Engine." + type.name();
    if (user) {
      draft.declare(object, type.kind() == Kind.STRUCT ? "UserDefinedStruct" : "UserDefinedEnum");
    }
    out.name(type.kind().name().toLowerCase(Locale.ROOT))
        .name("")
        .value(new AssetDraft.Import(object));
    return out.u8(whole.isContainer() ? 1 : 0).i32(0, 0, 0).name("").guid("").i32(0);
  }

  private Object value(String key, String written) {
    if (written.startsWith("(")) {
      Fields fields = Fields.of(written);
      Map<String, Object> members = new LinkedHashMap<>();
      fields.keys().forEach(member -> members.put(member, value(member, fields.raw(member))));
      return new AssetDraft.Struct("Reference", members);
    }
    return key.endsWith("Guid")
        ? draft.guid(written)
        : written.equals("True")
            ? (Object) true
            : written.matches("-?\\d+")
                ? (Object) Integer.valueOf(written)
                : Fields.path(written).startsWith("/")
                    ? new AssetDraft.Import(Fields.path(written))
                    : new AssetDraft.Name(Fields.unquote(written));
  }
}
