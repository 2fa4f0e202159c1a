package dev.plinth.engine.game.state;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.Map;
import org.osgi.framework.BundleReference;

/** Says which classes are taken apart, and which of their fields are state. */
final class StateFields {
  private StateFields() {}

  /** Whether a class comes and goes with a bundle, as those of the JDK and the engine do not. */
  static boolean isReplaceable(Class<?> type, ClassLoader game) {
    ClassLoader loader = type.getClassLoader();
    return game.equals(loader)
        || (loader instanceof BundleReference
            && !loader.equals(StateFields.class.getClassLoader()));
  }

  /** The fields by name; one that a subclass hides is {@code super.name}. */
  static Map<String, Field> of(Class<?> type, ClassLoader game) {
    Map<String, Field> fields = new LinkedHashMap<>();
    for (Class<?> c = type; c != null && isReplaceable(c, game); c = c.getSuperclass()) {
      for (Field field : c.getDeclaredFields()) {
        if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
          String name = field.getName();
          while (fields.containsKey(name)) {
            name = "super." + name;
          }
          field.setAccessible(true);
          fields.put(name, field);
        }
      }
    }
    return fields;
  }
}
