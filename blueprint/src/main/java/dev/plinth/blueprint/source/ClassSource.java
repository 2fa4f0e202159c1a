package dev.plinth.blueprint.source;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.value.Type;
import dev.plinth.internal.assets.Asset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What the files of one class say. It is filled by its readers, and then left alone.
 *
 * @param stamp the state of its files just before they were read
 * @param parents each reference to a parent that a file gives, of which the last counts
 * @param interfaces with the ancestors that the ini names
 * @param texts the words of string tables, by key
 * @param members the types of structs' members, by {@code Struct.Member}
 * @param structs the literal with which each user struct starts
 * @param neighbours the files of the classes that an asset names, by name
 */
public record ClassSource(
    String name,
    Path path,
    String stamp,
    List<String> parents,
    List<GraphSource> graphs,
    List<Variable> variables,
    List<ClassSetting> defaults,
    List<String> interfaces,
    Map<String, String> texts,
    Map<String, List<String>> enums,
    Map<String, Curves> timelines,
    Map<String, Type> members,
    Map<String, String> structs,
    Map<String, Path> neighbours) {
  ClassSource(String name, Path path, String stamp) {
    this(
        name,
        path,
        stamp,
        new ArrayList<>(List.of("Actor")),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        new ArrayList<>(),
        names(),
        names(),
        names(),
        names(),
        names(),
        names());
  }

  /** A map by names, which ignore case. */
  public static <T> Map<String, T> names() {
    return new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  }

  /**
   * Whether it comes from an asset, which declares all that it has and names other classes by path.
   */
  public boolean isAsset() {
    return Asset.isNamed(path.toString());
  }

  /** The graphs that Plinth runs. */
  public List<GraphSource> scripts() {
    return graphs.stream().filter(graph -> graph.foreignNode().isEmpty()).toList();
  }

  public String parent() {
    return Fields.objectName(parents.getLast());
  }

  /** Whether the parent is one of Unreal's own classes, of which only the name is known. */
  public boolean hasNativeParent() {
    return Fields.path(parents.getLast()).startsWith("/Script/")
        || parent().equalsIgnoreCase("Actor")
        || parent().equalsIgnoreCase("Object");
  }

  /** An error in the class as a whole. */
  public PlinthException error(String code, String cause, String mend) {
    return new PlinthException(new Problem(code, path.toString(), 0, cause, mend));
  }
}
