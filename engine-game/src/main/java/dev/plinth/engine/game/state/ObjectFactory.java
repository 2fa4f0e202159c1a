package dev.plinth.engine.game.state;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the objects of a new build, and says when an old value has no place in it. */
final class ObjectFactory {
  // Gson can instantiate a class that has no usable constructor. It is told to set no field.
  private final Gson constructor =
      new GsonBuilder().excludeFieldsWithoutExposeAnnotation().create();

  /** An old value that the new build cannot hold. */
  static final class Incompatible extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Incompatible(String reason) {
      super(reason);
    }
  }

  Object of(Class<?> type) {
    Object made =
        type.isAnonymousClass() || type.isEnum() ? null : constructor.fromJson("{}", type);
    if (made == null) {
      throw new Incompatible("only an initialiser can make a " + type.getName());
    }
    return made;
  }

  static Object constant(Class<?> type, String name) {
    Object[] constants = type.isEnum() ? type.getEnumConstants() : new Object[0];
    return Stream.of(constants)
        .filter(constant -> ((Enum<?>) constant).name().equals(name))
        .findFirst()
        .orElseThrow(() -> new Incompatible(type.getSimpleName() + "." + name + " is gone"));
  }

  /** A record of these components, where null stands for the zero of any type. */
  static Object record(Class<?> type, @Nullable Object[] values)
      throws ReflectiveOperationException {
    Class<?>[] types =
        Stream.of(type.getRecordComponents()).map(RecordComponent::getType).toArray(Class[]::new);
    for (int i = 0; i < types.length; i++) {
      Object zero = Array.get(Array.newInstance(types[i], 1), 0);
      values[i] = values[i] == null ? zero : fitted(values[i], types[i]);
    }
    Constructor<?> canonical = type.getDeclaredConstructor(types);
    canonical.setAccessible(true);
    return canonical.newInstance(values);
  }

  /** An empty container of the class or, if that is a view or unmodifiable, of its kind. */
  static Object container(Class<?> type, StateNode node) throws ReflectiveOperationException {
    if (node.hasComparator) {
      throw new Incompatible("only an initialiser can give a container its comparator");
    }
    for (Constructor<?> candidate : type.getDeclaredConstructors()) {
      if (candidate.getParameterCount() == 0 && candidate.trySetAccessible()) {
        return candidate.newInstance();
      }
    }
    return switch (node.kind) {
      case MAP -> new LinkedHashMap<>();
      case SET -> new LinkedHashSet<>();
      default -> new ArrayList<>();
    };
  }

  /** Clears a container, and says whether it can be filled again. */
  static boolean emptied(Object container) {
    try {
      if (container instanceof Map<?, ?> map) {
        map.clear();
      } else {
        ((Collection<?>) container).clear();
      }
      return true;
    } catch (UnsupportedOperationException e) {
      return false;
    }
  }

  /** The value as the type takes it. A number changes type if it stays the same number. */
  static @Nullable Object fitted(@Nullable Object value, Class<?> type) {
    Class<?> boxed = MethodType.methodType(type).wrap().returnType();
    if (value == null ? !type.isPrimitive() : boxed.isInstance(value)) {
      return value;
    }
    if (value instanceof Number n) {
      Number[] forms = {
        n.byteValue(), n.shortValue(), n.intValue(), n.longValue(), n.floatValue(), n.doubleValue()
      };
      for (Number as : forms) {
        if (boxed.isInstance(as) && (as instanceof Float || as.doubleValue() == n.doubleValue())) {
          return as;
        }
      }
    }
    throw new Incompatible("its type is now " + type.getSimpleName());
  }

  static String reason(Exception e) {
    return switch (e) {
      case ClassNotFoundException gone -> "the class " + gone.getMessage() + " is gone";
      case InvocationTargetException thrown -> "a constructor threw " + thrown.getCause();
      default -> String.valueOf(e.getMessage());
    };
  }
}
