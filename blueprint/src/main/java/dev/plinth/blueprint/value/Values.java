package dev.plinth.blueprint.value;

import dev.plinth.PlinthException;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies, compares and converts boxed values. */
public final class Values {
  private static final Object NONE = new Object();

  private Values() {}

  /** The value itself, or a copy if it can change. */
  public static @Nullable Object copy(@Nullable Object value) {
    return value instanceof Container container ? container.copy() : value;
  }

  /** Whether a value is a container that a pin of this type can share. */
  public static boolean isContainerOf(@Nullable Object value, Type type) {
    return value instanceof Container container && type.accepts(typeOf(container));
  }

  /** What containers compare: strings without their case, and reals without the sign of zero. */
  public static Object key(@Nullable Object value) {
    return switch (value) {
      case null -> NONE;
      case String text -> text.toLowerCase(Locale.ROOT);
      case Double real -> real + 0.0;
      default -> value;
    };
  }

  /** As {@link #convert}, with zero for a value that does not fit. */
  public static @Nullable Object convertOrZero(@Nullable Object value, Type type) {
    try {
      return value == null ? type.zero() : convert(value, type);
    } catch (PlinthException unfit) {
      return type.zero();
    }
  }

  /**
   * A copy of the value, as another type.
   *
   * @throws dev.plinth.PlinthException if anything would be lost, other than by rounding to a float
   */
  public static @Nullable Object convert(@Nullable Object value, Type type) {
    Object converted =
        switch (value) {
          case null -> type.javaType().isPrimitive() ? null : type.zero();
          case Boolean flag -> type.kind() == Kind.BOOL ? flag : null;
          case Number number -> number(number, type);
          case Container container
              when isContainerOf(container, type) && !type.rounds(typeOf(container)) ->
              container.copy();
          case ScriptArray array -> items(array.toList(), type);
          case ScriptSet set -> items(set.toList(), type);
          case Collection<?> items -> items(items, type);
          case ScriptMap map -> entries(map.toMap(), type);
          case Map<?, ?> map -> entries(map, type);
          case Struct struct when type.kind() == Kind.STRUCT -> Structs.fitted(struct, type);
          default ->
              (type.kind() == Kind.ENUM ? String.class : type.javaType()).isInstance(value)
                  ? value
                  : null;
        };
    if (converted == null && (value != null || type.javaType().isPrimitive())) {
      throw new PlinthException("blueprint-value", value + " is no " + type, "");
    }
    return converted;
  }

  private static Type typeOf(Container container) {
    return switch (container) {
      case ScriptArray array -> array.element().array();
      case ScriptSet set -> set.element().set();
      case ScriptMap map -> map.type();
    };
  }

  private static @Nullable Object number(Number number, Type type) {
    long whole = number.longValue();
    boolean exact = (double) whole == number.doubleValue();
    return switch (type.kind()) {
      case REAL ->
          (Object) (type.equals(Type.FLOAT) ? (double) number.floatValue() : number.doubleValue());
      case INT64 -> exact ? (Object) whole : null;
      case INT -> exact && whole == (int) whole ? (Object) (int) whole : null;
      case BYTE, ENUM -> exact && whole >= 0 && whole <= 255 ? (Object) (int) whole : null;
      default -> null;
    };
  }

  private static @Nullable Object items(Collection<? extends @Nullable Object> items, Type type) {
    Object container = type.zero();
    for (Object item : items) {
      if (container instanceof ScriptArray array) {
        array.add(convert(item, type.element()));
      } else if (container instanceof ScriptSet set) {
        set.add(convert(item, type.element()));
      }
    }
    return type.kind() == Kind.ARRAY || type.kind() == Kind.SET ? container : null;
  }

  private static @Nullable Object entries(
      Map<? extends @Nullable Object, ? extends @Nullable Object> entries, Type type) {
    if (!(type.zero() instanceof ScriptMap map)) {
      return null;
    }
    entries.forEach(
        (key, value) ->
            map.put(convert(key, type.element()), convert(value, type.arguments().getLast())));
    return map;
  }
}
