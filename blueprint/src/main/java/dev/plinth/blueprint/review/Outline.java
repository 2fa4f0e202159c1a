package dev.plinth.blueprint.review;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.asset.AssetContents;
import dev.plinth.blueprint.asset.AssetLibrary;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.TextObject;
import dev.plinth.blueprint.source.ClassFiles;
import dev.plinth.blueprint.source.ClassSource;
import dev.plinth.blueprint.source.Curves;
import dev.plinth.blueprint.source.GraphSource;
import dev.plinth.blueprint.source.Variable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A Blueprint as a reader sees it. Nothing in it needs to compile.
 *
 * @param kind the class of its asset, such as {@code WidgetBlueprint}; {@code Blueprint} for text
 * @param parent the name of its parent class, or empty
 * @param graphs every graph that has nodes, each followed by those that are collapsed into it
 * @param unread a sentence on each thing that could not be read
 */
public record Outline(
    String name,
    String kind,
    String parent,
    List<String> interfaces,
    List<GraphSource> graphs,
    List<Declaration> declarations,
    EditorNames names,
    List<String> unread) {

  private static final int MAX_PINS = 2000;

  /** Refuses a vast node, since each wire to one costs a look at all of its pins. */
  public Outline {
    for (GraphSource graph : graphs) {
      for (TextObject node : graph.nodes()) {
        if (node.pins().size() > MAX_PINS) {
          throw new PlinthException(
              "blueprint-limit",
              node.place() + " of " + name + " has more than 2,000 pins",
              "split the node");
        }
      }
    }
  }

  /** What a Blueprint that was added is compared with. */
  public static Outline empty(String name) {
    return new Outline(
        name, "", "", List.of(), List.of(), List.of(), new EditorNames(Map.of()), List.of());
  }

  /** Reads an asset, or a class of text. */
  public static Outline read(Path path, AssetLibrary library, List<Path> places) {
    return ClassFiles.isAsset(path) ? of(library.read(path), library, places) : ofText(path);
  }

  public static Outline ofText(Path path) {
    return of(ClassFiles.read(path, _ -> {}));
  }

  /**
   * An asset's outline.
   *
   * @param places files in whose projects its enums are looked for, before the library's own
   */
  public static Outline of(AssetContents asset, AssetLibrary library, List<Path> places) {
    List<AssetContents> enums = new ArrayList<>();
    asset
        .imports()
        .forEach(
            (path, kind) -> {
              if (kind.equals("UserDefinedEnum")) {
                places.reversed().stream()
                    .flatMap(place -> library.named(path, place).stream())
                    .findFirst()
                    .or(() -> library.named(path))
                    .ifPresent(enums::add);
              }
            });
    return of(asset, new EditorNames(AssetLibrary.entryNames(enums)));
  }

  public static Outline of(AssetContents asset, EditorNames names) {
    return new Outline(
        asset.name(),
        asset.kind(),
        Fields.objectName(asset.parent()),
        asset.interfaces().stream().map(Fields::objectName).toList(),
        GraphSource.withInner(asset.graphs()),
        new AssetDeclarations(names).of(asset),
        names,
        asset.unread());
  }

  private static Outline of(ClassSource source) {
    Map<String, String> defaults = ClassSource.names();
    source.defaults().forEach(setting -> defaults.put(setting.name(), setting.value()));
    List<Declaration> declared = new ArrayList<>();
    for (Variable variable : source.variables()) {
      Declaration.Section section =
          variable.component().isEmpty()
              ? Declaration.Section.VARIABLE
              : Declaration.Section.COMPONENT;
      declared.add(
          new Declaration(
              section,
              variable.name(),
              variable.guid(),
              variable.type().toString(),
              requireNonNullElse(defaults.remove(variable.name()), ""),
              Map.of()));
    }
    source.timelines().forEach((name, curves) -> declared.add(timeline(name, curves)));
    defaults.forEach(
        (name, value) ->
            declared.add(
                new Declaration(Declaration.Section.DEFAULT, name, "", "", value, Map.of())));
    // The first parent is the one that a class has where no file names any.
    String parent = source.parents().size() > 1 ? source.parent() : "";
    return new Outline(
        source.name(),
        "Blueprint",
        parent,
        source.interfaces(),
        GraphSource.withInner(source.graphs()),
        declared,
        new EditorNames(Map.of()),
        List.of());
  }

  private static Declaration timeline(String name, Curves curves) {
    Map<String, String> settings =
        new TreeMap<>(
            Map.of(
                "Length",
                ValueText.number(String.valueOf(curves.length())),
                "bLoop",
                String.valueOf(curves.loops())));
    curves
        .tracks()
        .forEach(
            (track, keys) ->
                settings.put(
                    track,
                    keys.entrySet().stream()
                        .map(key -> "(" + key.getKey() + ", " + key.getValue().value() + ")")
                        .collect(joining(", "))));
    return new Declaration(Declaration.Section.TIMELINE, name, "", "", "", settings);
  }
}
