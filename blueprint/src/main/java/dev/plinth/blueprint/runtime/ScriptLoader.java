package dev.plinth.blueprint.runtime;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Holds the generated classes of one version of one Blueprint, so that they are collected together.
 */
public final class ScriptLoader extends ClassLoader {
  private final Map<String, Class<?>> admitted = new HashMap<>();
  private final Map<String, byte[]> generated = new LinkedHashMap<>();
  private final Map<String, List<Object>> constants = new HashMap<>();

  public ScriptLoader() {
    super("blueprint", ScriptLoader.class.getClassLoader());
  }

  /** The constants of a generated class. Its initialiser calls this. */
  public static Object[] constantsOf(Class<?> type) {
    return ((ScriptLoader) requireNonNull(type.getClassLoader()))
        .constants
        .getOrDefault(type.getName(), List.of())
        .toArray();
  }

  public void admit(Class<?> type) {
    admitted.put(type.getName(), type);
  }

  public void add(String name, byte[] code, List<Object> values) {
    generated.put(name, code);
    constants.put(name, values);
  }

  Map<String, byte[]> generated() {
    return generated;
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    byte[] code = generated.get(name);
    Class<?> known = code == null ? admitted.get(name) : findLoadedClass(name);
    if (known != null) {
      return known;
    }
    return code == null ? super.loadClass(name, resolve) : defineClass(name, code, 0, code.length);
  }
}
