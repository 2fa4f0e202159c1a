package dev.plinth.blueprint.value;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The structs that are Java records. Any other is a {@link Struct}. */
public final class Structs {
  private static final Pattern GUID_SUFFIX = Pattern.compile("_\\d+_[0-9A-Fa-f]{32}$");
  private static final Map<String, Record> ZEROS = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  static {
    for (Record zero :
        List.<Record>of(
            Vector.ZERO,
            new Vector2D(0, 0),
            new Vector4(0, 0, 0, 0),
            Rotator.ZERO,
            Quat.IDENTITY,
            new Transform(Vector.ZERO, Rotator.ZERO, Vector.ONE),
            new LinearColor(0, 0, 0, 0),
            new Color(0, 0, 0, 0),
            new TimerHandle(0))) {
      ZEROS.put(zero.getClass().getSimpleName(), zero);
    }
  }

  private Structs() {}

  /** A member's name without the number and GUID that the editor appends in user structs. */
  public static String memberName(String pinName) {
    return pinName.length() <= 32 ? pinName : GUID_SUFFIX.matcher(pinName).replaceFirst("");
  }

  /** The value of one of a record's components. */
  public static @Nullable Object component(Object record, RecordComponent component) {
    try {
      return component.getAccessor().invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("a struct's record is public", e);
    }
  }

  /** The canonical constructor of a struct's record, which has no other. */
  public static Constructor<?> constructor(Class<?> record) {
    return record.getConstructors()[0];
  }

  /** A struct's members as the record that its type has, if any; null if it has other members. */
  static @Nullable Object fitted(Struct struct, Type type) {
    if (type.javaType() == Struct.class) {
      return struct;
    }
    Map<String, Object> left = new HashMap<>(struct.members());
    @Nullable Object[] parts =
        Stream.of(type.javaType().getRecordComponents())
            .map(
                part -> {
                  Object given = left.remove(part.getName());
                  return given == null
                      ? Type.of(part.getType()).zero()
                      : Values.convert(given, Type.of(part.getType()));
                })
            .toArray();
    try {
      return left.isEmpty() ? constructor(type.javaType()).newInstance(parts) : null;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("a struct's record is public", e);
    }
  }

  static Class<?> javaType(String name) {
    return zero(name).getClass();
  }

  static Record zero(String name) {
    return ZEROS.getOrDefault(name, Struct.EMPTY);
  }
}
