package dev.plinth.blueprint.asset;

import static java.util.stream.Collectors.toSet;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.PinTypes;
import dev.plinth.blueprint.source.ClassSetting;
import dev.plinth.blueprint.source.ClassSource;
import dev.plinth.blueprint.source.LiteralParser;
import dev.plinth.blueprint.source.Variable;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Type;
import dev.plinth.internal.assets.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * Gives the compiler a class from an asset. What Plinth cannot hold is left undeclared, so that
 * script stops there and never goes on with a wrong value.
 */
record AssetClass(AssetContents asset, AssetLibrary library, ClassSource source) {
  private static final int MAX_ENTRIES = 256;

  void fill() {
    if (!asset.isBlueprint()) {
      throw asset.holdsNoBlueprint();
    }
    if (!asset.parent().isEmpty()) {
      source.parents().add(asset.parent());
    }
    asset.interfaces().forEach(path -> source.interfaces().add(Fields.objectName(path)));
    source.neighbours().put(source.name(), source.path());
    asset
        .imports()
        .forEach(
            (path, kind) -> {
              if (kind.endsWith("GeneratedClass") || kind.equals("Blueprint")) {
                library
                    .find(path, source.path())
                    .filter(AssetClass::holdsBlueprint)
                    .ifPresent(file -> source.neighbours().put(Fields.objectName(path), file));
              }
            });
    List<AssetContents> types = library.userTypes(asset, source.path());
    source.texts().putAll(AssetLibrary.entryNames(types));
    types.forEach(this::declareType);
    declareVariables();
    for (Part part : asset.parts()) {
      switch (part.role()) {
        case COMPONENT -> declareComponent(part);
        case TIMELINE ->
            AssetTimelines.curves(part.settings())
                .ifPresent(curves -> source.timelines().put(part.name(), curves));
        default -> {}
      }
    }
    // A dispatcher's graph only gives its parameters.
    Set<String> left = new HashSet<>(asset.incomplete());
    asset
        .header()
        .get("DelegateSignatureGraphs")
        .items()
        .forEach(graph -> left.add(Fields.objectName(graph.text())));
    // A macro that holds an event would be taken for an event graph.
    Set<String> macros =
        asset.header().get("MacroGraphs").items().stream()
            .map(graph -> Fields.objectName(graph.text()))
            .collect(toSet());
    asset.graphs().stream()
        .filter(
            graph ->
                !left.contains(graph.name()) && (graph.isMacro() || !macros.contains(graph.name())))
        .forEach(source.graphs()::add);
  }

  private static boolean holdsBlueprint(Path file) {
    try {
      return AssetFile.read(file, AssetContents::holdsBlueprint);
    } catch (PlinthException unreadable) {
      return false;
    }
  }

  private void declareType(AssetContents type) {
    List<String> entries = new ArrayList<>();
    StringJoiner initial = new StringJoiner(",", "(", ")");
    for (Part part : type.parts()) {
      if (part.role() == Part.Role.ENUM_ENTRY) {
        long number = Long.parseLong(part.settings().text());
        if (number >= 0 && number < MAX_ENTRIES) {
          while (entries.size() <= number) {
            entries.add(Integer.toString(entries.size()));
          }
          entries.set((int) number, part.name());
        }
      } else if (part.role() == Part.Role.STRUCT_MEMBER) {
        source.members().put(type.name() + "." + part.name(), type(part.settings()));
        initial.add(
            Fields.quote(part.name())
                + "="
                + Fields.quote(part.settings().get("DefaultValue").text()));
      }
    }
    if (entries.isEmpty()) {
      source.structs().put(type.name(), initial.toString());
    } else {
      source.enums().put(type.name(), entries);
    }
  }

  private void declareVariables() {
    for (AssetContents owner : library.lineage(asset)) {
      for (Value variable : owner.variables()) {
        String name = variable.get("VarName").text();
        Type type = type(variable);
        Value value = asset.defaults().members().get(name);
        boolean own = owner.file().equals(asset.file());
        String literal = value == null ? "" : Fields.unquote(AssetText.written(value));
        boolean held = own && (value == null || !needsUnreal(value)) && fits(type, literal);
        if (held) {
          source.variables().add(new Variable(name, type, variable.get("VarGuid").text(), ""));
        }
        if (held || (!own && value != null)) {
          source.defaults().add(new ClassSetting(name, literal, asset.file(), 0));
        }
      }
    }
  }

  /**
   * Whether a value holds an asset other than a class, an object of its own, or something unread.
   */
  private boolean needsUnreal(Value value) {
    boolean isClass =
        value.text().endsWith("_C") || "Class".equals(asset.imports().get(value.text()));
    return value instanceof Value.Unknown
        || (value.ref() != 0 && !isClass)
        || value.members().containsKey(AssetContents.CLASS)
        || Stream.concat(value.items().stream(), value.members().values().stream())
            .anyMatch(this::needsUnreal);
  }

  /** Only a Blueprint can be spawned, and only with the defaults of its class. */
  private void declareComponent(Part part) {
    library
        .named(part.type(), source.path())
        .ifPresent(
            type -> {
              boolean plain =
                  library.lineage(type).stream()
                      .flatMap(owner -> owner.variables().stream())
                      .noneMatch(
                          variable ->
                              part.settings()
                                  .members()
                                  .containsKey(variable.get("VarName").text()));
              String name = Fields.objectName(part.type());
              if (plain && source.neighbours().containsKey(name)) {
                source
                    .variables()
                    .add(new Variable(part.name(), Type.of(Kind.OBJECT, name), part.guid(), name));
              }
            });
  }

  /** An enum of Unreal's is held by name, so it fits though its entries are not known. */
  private boolean fits(Type type, String literal) {
    try {
      Object _ =
          new LiteralParser(source.enums(), source.members(), source.texts(), source.structs())
              .parse(type, literal);
      return true;
    } catch (PlinthException e) {
      return e.problem().code().equals("blueprint-enum");
    }
  }

  private static Type type(Value variable) {
    return PinTypes.read(AssetText.fields(variable.get("VarType")), false);
  }
}
