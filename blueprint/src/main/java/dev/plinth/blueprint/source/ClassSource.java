package dev.plinth.blueprint.source;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.value.Type;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What the files of one class say. It is filled by the readers of this package, and then left
 * alone.
 */
public final class ClassSource {
  final List<GraphSource> graphs = new ArrayList<>();
  final List<Variable> variables = new ArrayList<>();
  final List<ClassSetting> defaults = new ArrayList<>();
  final List<String> interfaces = new ArrayList<>();
  final Map<String, List<String>> enums = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  final Map<String, Curves> timelines = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  final Map<String, Type> members = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  String parent = "Actor";
  boolean nativeParent = true;
  private final String name;
  private final Path path;

  ClassSource(String name, Path path) {
    this.name = name;
    this.path = path;
  }

  public String name() {
    return name;
  }

  public Path path() {
    return path;
  }

  public String parent() {
    return parent;
  }

  /** Whether the parent is one of Unreal's own classes, of which only the name is known. */
  public boolean hasNativeParent() {
    return nativeParent;
  }

  public List<GraphSource> graphs() {
    return graphs;
  }

  public List<Variable> variables() {
    return variables;
  }

  public List<ClassSetting> defaults() {
    return defaults;
  }

  public List<String> interfaces() {
    return interfaces;
  }

  public Map<String, List<String>> enums() {
    return enums;
  }

  /** The types of structs' members, by {@code Struct.Member}. */
  public Map<String, Type> members() {
    return members;
  }

  public Map<String, Curves> timelines() {
    return timelines;
  }

  /** An error in the class as a whole. */
  public PlinthException error(String code, String cause, String mend) {
    return new PlinthException(new Problem(code, path.toString(), 0, cause, mend));
  }

  void extend(String reference) {
    parent = Fields.objectName(reference);
    nativeParent =
        Fields.path(reference).startsWith("/Script/")
            || parent.equalsIgnoreCase("Actor")
            || parent.equalsIgnoreCase("Object");
  }
}
