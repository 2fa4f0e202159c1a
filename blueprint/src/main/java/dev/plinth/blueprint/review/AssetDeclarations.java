package dev.plinth.blueprint.review;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plinth.blueprint.asset.AssetContents;
import dev.plinth.blueprint.asset.AssetText;
import dev.plinth.blueprint.asset.Part;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.PinTypes;
import dev.plinth.blueprint.value.Structs;
import dev.plinth.ini.IniValues;
import dev.plinth.internal.assets.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Lists an asset's variables, parts and defaults, with each value on a line of its own. */
final class AssetDeclarations {
  /** What the editor keeps for itself, or derives from the graphs. */
  private static final Set<String> BOOKKEEPING =
      Set.of(
          "UberGraphFrame",
          "ActorLabel",
          "CreationMethod",
          "DisplayLabel",
          "bExpandedInDesigner",
          "bHiddenInDesigner",
          "bLockedInDesigner",
          "bHasScriptImplementedTick",
          "bHasScriptImplementedPaint");

  /** What the compiler works out for an animation's node, whose settings are among the defaults. */
  private static final Pattern DERIVED =
      Pattern.compile("PerBoneBlendWeights.*|.* = \\(LinkID: .*|\\w+Function\\.\\w+ = \"?None\"?");

  private static final long EDITABLE = 0x1;
  private static final long NOT_ON_INSTANCES = 0x10000;
  private static final Map<Long, String> FLAGS =
      new TreeMap<>(
          Map.of(
              0x10L,
              "read-only",
              0x20L,
              "replicated",
              0x2000L,
              "transient",
              0x4000L,
              "config",
              0x1000000L,
              "saved"));

  private final EditorNames names;

  AssetDeclarations(EditorNames names) {
    this.names = names;
  }

  List<Declaration> of(AssetContents asset) {
    List<Declaration> all = new ArrayList<>();
    Map<String, Value> defaults = new TreeMap<>(asset.defaults().members());
    defaults.keySet().removeAll(BOOKKEEPING);
    for (Value variable : asset.variables()) {
      String name = variable.get("VarName").text();
      Value stored =
          defaults.remove(
              name); // An empty list is written or left out as the editor's version has it.
      Value value =
          stored == null || (stored instanceof Value.Items && stored.items().isEmpty())
              ? Value.Struct.EMPTY
              : stored;
      String type = PinTypes.describe(AssetText.fields(variable.get("VarType")));
      all.add(
          declaration(
              Declaration.Section.VARIABLE,
              name,
              variable.get("VarGuid").text(),
              type,
              value,
              details(variable)));
    }
    asset.parts().forEach(part -> all.add(part(part)));
    defaults.forEach(
        (name, value) ->
            all.add(declaration(Declaration.Section.DEFAULT, name, "", "", value, Map.of())));
    all.removeIf(
        each ->
            each.section() == Declaration.Section.DEFAULT
                && each.value().isEmpty()
                && each.settings().isEmpty());
    all.sort(Comparator.comparing(Declaration::section));
    return all;
  }

  private Declaration part(Part part) {
    if (part.role() == Part.Role.STRUCT_MEMBER) {
      Fields type = AssetText.fields(part.settings().get("VarType"));
      String stored = part.settings().get("DefaultValue").text();
      return new Declaration(
          Declaration.Section.MEMBER,
          part.name(),
          part.guid(),
          PinTypes.describe(type),
          stored.isEmpty() ? "" : names.literal(PinTypes.read(type, false), stored),
          Map.of());
    }
    Declaration.Section section =
        part.role() == Part.Role.ENUM_ENTRY
            ? Declaration.Section.ENTRY
            : Declaration.Section.valueOf(part.role().name());
    Map<String, String> lines = new LinkedHashMap<>();
    new TreeMap<>(part.settings().members()).forEach((name, value) -> flatten(name, value, lines));
    return new Declaration(
        section,
        part.name(),
        part.guid(),
        Fields.objectName(part.type()),
        part.settings().text(),
        lines);
  }

  private Declaration declaration(
      Declaration.Section section,
      String name,
      String guid,
      String type,
      Value value,
      Map<String, String> details) {
    Map<String, String> lines = new LinkedHashMap<>();
    flatten("", value, lines);
    if (name.startsWith("AnimGraphNode_")) {
      lines
          .entrySet()
          .removeIf(line -> DERIVED.matcher(line.getKey() + " = " + line.getValue()).matches());
    }
    String whole = requireNonNullElse(lines.remove(""), "");
    Map<String, String> settings = new LinkedHashMap<>(details);
    settings.putAll(lines);
    return new Declaration(section, name, guid, type, whole, settings);
  }

  /** Their keys are in brackets, so that they cannot be taken for members of the value. */
  private static Map<String, String> details(Value variable) {
    long flags = IniValues.toLong(variable.get("PropertyFlags").text());
    StringJoiner marks = new StringJoiner(", ");
    if ((flags & (EDITABLE | NOT_ON_INSTANCES)) == EDITABLE) {
      marks.add("instance editable");
    }
    FLAGS.forEach(
        (bit, word) -> {
          if ((flags & bit) != 0) {
            marks.add(word);
          }
        });
    Map<String, String> details = new LinkedHashMap<>();
    details.put("(flags)", marks.toString());
    details.put("(category)", variable.get("Category").text());
    details.put("(on replication)", variable.get("RepNotifyFunc").text());
    details.put("(condition)", variable.get("ReplicationCondition").text());
    details.values().removeIf(Set.of("", "Default", "None", "COND_None")::contains);
    for (Value entry : variable.get("MetaDataArray").items()) {
      if (!entry.get("DataKey").text().equals("MultiLine")
          && !entry.get("DataValue").text().isEmpty()) {
        details.put("(" + entry.get("DataKey").text() + ")", entry.get("DataValue").text());
      }
    }
    return details;
  }

  /** A vector stays on one line, and so does a list of single values. */
  private void flatten(String path, Value value, Map<String, String> lines) {
    Collection<Value> inner =
        value instanceof Value.Items ? value.items() : value.members().values();
    if (BOOKKEEPING.contains(path) || (value instanceof Value.Struct && inner.isEmpty())) {
      return;
    }
    boolean small =
        value instanceof Value.Items
            ? inner.stream().allMatch(AssetDeclarations::isSingle)
            : inner.size() <= 4
                && inner.stream()
                    .allMatch(
                        each -> each instanceof Value.Plain && ValueText.isNumber(each.text()));
    if (small) {
      lines.put(path, inline(value));
    } else if (value instanceof Value.Items) {
      // A map's order means nothing, and an array's is its meaning.
      Map<String, Value> keyed = new TreeMap<>();
      for (int i = 0; i < value.items().size(); i++) {
        Value item = value.items().get(i);
        if (item.items().size() == 2 && isSingle(item.items().getFirst())) {
          keyed.put(inline(item.items().getFirst()), item.items().getLast());
        } else {
          flatten(path + "[" + i + "]", item, lines);
        }
      }
      keyed.forEach((key, item) -> flatten(path + "[" + key + "]", item, lines));
    } else {
      new TreeMap<>(value.members())
          .forEach(
              (name, member) ->
                  flatten(
                      (path.isEmpty() ? "" : path + ".") + Structs.memberName(name),
                      member,
                      lines));
    }
  }

  private static boolean isSingle(Value value) {
    return !(value instanceof Value.Items || value instanceof Value.Struct);
  }

  // A switch on types is linked at its first use, which git would wait for on every file.
  @SuppressWarnings("IfChainToSwitch")
  private String inline(Value value) {
    if (value instanceof Value.Items) {
      return value.items().stream().map(this::inline).collect(joining(", ", "[", "]"));
    } else if (value instanceof Value.Struct) {
      StringJoiner members = new StringJoiner(", ", "(", ")");
      value
          .members()
          .forEach((name, member) -> members.add(Structs.memberName(name) + ": " + inline(member)));
      return members.toString();
    } else if (value instanceof Value.Entry entry) {
      return names.entry(entry.enumName(), entry.text());
    } else if (value instanceof Value.Reference) {
      return ValueText.object(value.text());
    } else if (value instanceof Value.Unknown unknown) {
      return AssetText.describe(unknown);
    }
    return value instanceof Value.Plain
        ? ValueText.plain(value.text())
        : Fields.quote(value.text());
  }
}
