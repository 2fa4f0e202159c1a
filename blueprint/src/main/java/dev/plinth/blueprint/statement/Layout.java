package dev.plinth.blueprint.statement;

import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.skeleton.Signature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * A class bound and linked: its fields and bodies, with all that it inherits.
 *
 * <p>Inherited bodies are emitted again for each class, so every call on self is a direct one and
 * no generated class refers to another Blueprint's. That is what lets one be replaced alone.
 */
public final class Layout {
  /** Further fields are boxed in an array, which keeps the constant pool and accessors small. */
  public static final int JVM_FIELDS = 400;

  private final List<Term.Field> fields = new ArrayList<>();
  private final Map<String, Integer> indices = new HashMap<>();
  private final List<Body> bodies = new ArrayList<>();
  private final Map<String, Integer> functions = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /**
   * @param lineage a class and its ancestors, the oldest first
   */
  public Layout(List<CompiledClass> lineage) {
    lineage
        .getLast()
        .skeleton()
        .variables()
        .values()
        .forEach(variable -> add(new Term.Field(variable.name(), variable.type())));
    for (CompiledClass compiled : lineage) {
      compiled.slots().forEach(this::add);
      for (Body body : compiled.bodies()) {
        functions.put(body.signature().name(), bodies.size());
        functions.put(exactKey(body.signature()), bodies.size());
        bodies.add(body);
      }
    }
  }

  public List<Term.Field> fields() {
    return fields;
  }

  public List<Body> bodies() {
    return bodies;
  }

  /** A field's position, or -1. */
  public int field(String name) {
    Integer exact = indices.get(name);
    return exact != null ? exact : indices.getOrDefault(key(name), -1);
  }

  /** The position of a function's most derived body, or -1. */
  public int function(String name) {
    Integer index = functions.get(name);
    return index == null ? -1 : index;
  }

  public int function(Statement.Invoke invoke) {
    return invoke.exact()
        ? functions.getOrDefault(exactKey(invoke.callee()), -1)
        : function(invoke.callee().name());
  }

  private void add(Term.Field field) {
    indices.put(field.name(), fields.size());
    indices.putIfAbsent(key(field.name()), fields.size());
    fields.add(field);
  }

  private static String exactKey(Signature signature) {
    return signature.owner() + "\n" + signature.name();
  }

  private static String key(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
