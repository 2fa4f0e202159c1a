package dev.plinth.blueprint.asset;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.source.GraphSource;
import dev.plinth.internal.assets.Asset;
import dev.plinth.internal.assets.Export;
import dev.plinth.internal.assets.PropertyType;
import dev.plinth.internal.assets.Value;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All that Plinth reads of one asset. One that is no Blueprint has no graphs, and its own
 * properties as its defaults.
 *
 * @param kind the class of its main object, such as {@code WidgetBlueprint} or {@code Texture2D}
 * @param header a Blueprint's own properties
 * @param defaults a struct of what the class default object changes
 * @param imports the class of each asset that it needs, by that asset's path
 * @param incomplete the names of the graphs of which a node could not be read
 * @param unread a sentence on each thing that could not be read
 */
public record AssetContents(
    String file,
    String name,
    String kind,
    Value header,
    List<GraphSource> graphs,
    Value defaults,
    List<Part> parts,
    Map<String, String> imports,
    Set<String> incomplete,
    List<String> unread) {

  /** The member that names the class of an object which is shown inside its owner. */
  public static final String CLASS = "(class)";

  /** Ends the name of a widget's setting that says what a property is bound to. */
  public static final String BINDING = " (bound to)";

  private static final Set<String> USER_TYPES = Set.of("UserDefinedEnum", "UserDefinedStruct");

  public static AssetContents read(Path file) {
    return AssetFile.read(file, asset -> of(asset, file.toString()));
  }

  public static AssetContents of(Asset asset, String file) {
    Export main = mainOf(asset);
    String kind = asset.className(main);
    AssetObjects objects = new AssetObjects(asset);
    boolean blueprint = kind.endsWith("Blueprint");
    // Without this object nothing else can be found, so a failure here is not passed over.
    Value header =
        blueprint || USER_TYPES.contains(kind) ? asset.read(main).properties() : Value.Struct.EMPTY;
    objects.noteUnknown(main.name(), header);
    AssetGraphs graphs = new AssetGraphs(objects);
    List<GraphSource> sources = graphs.read(header, file);
    List<Part> parts = AssetParts.read(objects, main, header);
    Value defaults =
        header.members().isEmpty() ? objects.properties(main, Map.of()) : defaults(objects, header);
    return new AssetContents(
        file,
        main.name(),
        kind,
        header,
        sources,
        defaults,
        parts,
        asset.imports(),
        graphs.incomplete,
        objects.unread);
  }

  /** Whether an asset holds a Blueprint, which for a map is its Level Blueprint. */
  public static boolean holdsBlueprint(Asset asset) {
    return asset.exports().stream().anyMatch(export -> isBlueprint(asset, export));
  }

  /** Whether an asset {@link #isComparable}. Only its tables are read. */
  public static boolean isWorthReading(Asset asset) {
    return asset.exports().stream()
        .anyMatch(
            export ->
                isBlueprint(asset, export)
                    || USER_TYPES.contains(asset.className(export))
                    || (export.outer() == 0 && asset.className(export).endsWith("_C")));
  }

  public boolean isBlueprint() {
    return kind.endsWith("Blueprint");
  }

  /** Whether it is a Blueprint, a user enum or a user struct. */
  public boolean isUnderstood() {
    return isBlueprint() || USER_TYPES.contains(kind);
  }

  /**
   * Whether it is understood, or is data of a Blueprint's class, which has nothing but properties.
   */
  public boolean isComparable() {
    return isUnderstood() || kind.endsWith("_C");
  }

  /** Throws unless it {@link #isUnderstood}. */
  public void requireUnderstood() {
    if (!isUnderstood()) {
      throw holdsNoBlueprint();
    }
  }

  PlinthException holdsNoBlueprint() {
    return new PlinthException(
        new Problem(
            "blueprint-graph-kind",
            file,
            0,
            "the asset is a " + kind + ", and holds no Blueprint",
            ""));
  }

  /** The path of the parent class, or empty. */
  public String parent() {
    return header.get("ParentClass").text();
  }

  /** The paths of the interfaces. */
  public List<String> interfaces() {
    return header.get("ImplementedInterfaces").items().stream()
        .map(each -> each.get("Interface").text())
        .toList();
  }

  /** Each variable's description: {@code VarName}, {@code VarGuid}, {@code VarType} and more. */
  public List<Value> variables() {
    return header.get("NewVariables").items();
  }

  private static boolean isBlueprint(Asset asset, Export export) {
    return asset.className(export).endsWith("Blueprint") && !export.isClassDefault();
  }

  private static Export mainOf(Asset asset) {
    return asset.exports().stream()
        .filter(export -> isBlueprint(asset, export))
        .findFirst()
        .or(
            () ->
                asset.exports().stream()
                    .filter(
                        export ->
                            export.outer() == 0 && !asset.className(export).equals("MetaData"))
                    .findFirst())
        .orElseThrow(() -> new PlinthException("blueprint-empty", "the asset holds no object", ""));
  }

  private static Value defaults(AssetObjects objects, Value header) {
    Map<String, PropertyType> declared = new HashMap<>();
    for (Value variable : header.get("NewVariables").items()) {
      Value type = variable.get("VarType");
      declared.put(
          variable.get("VarName").text(),
          PropertyType.of(
              type.get("ContainerType").text() + "Property",
              held(type.get("PinSubCategoryObject")),
              held(type.get("PinValueType").get("TerminalSubCategoryObject"))));
    }
    int generated = header.get("GeneratedClass").ref();
    return objects.asset.exports().stream()
        .filter(export -> export.isClassDefault() && export.classRef() == generated)
        .findFirst()
        .map(export -> objects.withOwned(export, declared))
        .orElse(Value.Struct.EMPTY);
  }

  private static PropertyType held(Value structOrEnum) {
    return PropertyType.of("", PropertyType.of(Fields.objectName(structOrEnum.text())));
  }
}
