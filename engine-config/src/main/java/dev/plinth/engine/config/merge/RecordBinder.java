package dev.plinth.engine.config.merge;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.config.ConfigValue;
import dev.plinth.config.Named;
import dev.plinth.ini.IniValues;
import dev.plinth.ini.StructValue;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Fills records from sections and structs. It keeps no class, so it pins no bundle. */
final class RecordBinder {
  private static final StructValue NOTHING = new StructValue("", "", List.of(), false);

  private final MergedView view;

  /** Gives the value of a component under one of its names, or null if that is not set. */
  private interface Fields {
    @Nullable Object read(String name, Type type, @Nullable Object fallback);
  }

  RecordBinder(MergedView view) {
    this.view = view;
  }

  <R> R section(String section, Class<R> type, @Nullable Object defaults) {
    return record(type, defaults, (key, wanted, fallback) -> key(section, key, wanted, fallback));
  }

  private @Nullable Object key(String section, String key, Type type, @Nullable Object fallback) {
    List<ConfigValue> values = view.values(section, key);
    if (raw(type) == List.class) {
      boolean set = !values.isEmpty() || view.has(section, key);
      return set
          ? values.stream().map(value -> located(value, argument(type, 0), null)).toList()
          : null;
    }
    return view.value(section, key).map(value -> located(value, type, fallback)).orElse(null);
  }

  private Object located(ConfigValue value, Type type, @Nullable Object fallback) {
    Class<?> inner = raw(raw(type) == Optional.class ? argument(type, 0) : type);
    boolean compound = inner.isRecord() || inner == Map.class || inner == List.class;
    try {
      return convert(
          compound ? view.struct(value) : new StructValue("", value.text(), List.of(), false),
          type,
          fallback);
    } catch (PlinthException e) {
      throw new PlinthException(e.problem().at(value.file().path(), value.line()), e);
    }
  }

  private Object convert(StructValue value, Type type, @Nullable Object fallback) {
    Class<?> raw = raw(type);
    String text = value.text();
    if (raw.isRecord()) {
      requireCompound(value, raw);
      return record(
          raw,
          fallback,
          (name, wanted, inner) ->
              value.field(name).map(field -> convert(field, wanted, inner)).orElse(null));
    }
    if (raw.isEnum()) {
      return constant(raw, text);
    }
    return switch (raw.getName()) {
      case "java.lang.String" -> text;
      case "boolean", "java.lang.Boolean" -> IniValues.toBool(text);
      case "int", "java.lang.Integer" ->
          Math.clamp(IniValues.toLong(text), Integer.MIN_VALUE, Integer.MAX_VALUE);
      case "long", "java.lang.Long" -> IniValues.toLong(text);
      case "float", "java.lang.Float" -> (float) IniValues.toDouble(text);
      case "double", "java.lang.Double" -> IniValues.toDouble(text);
      case "java.util.Optional" -> Optional.of(convert(value, argument(type, 0), null));
      case "java.util.List" ->
          requireCompound(value, raw).stream()
              .map(item -> convert(item, argument(type, 0), null))
              .toList();
      case "java.util.Map" -> map(requireCompound(value, raw), type);
      default -> throw new IllegalArgumentException("config cannot be bound to " + type);
    };
  }

  private Map<Object, Object> map(List<StructValue> pairs, Type type) {
    Map<Object, Object> map = new LinkedHashMap<>();
    for (StructValue pair : pairs) {
      if (pair.items().size() != 2) {
        throw misfit(
            "'" + pair.text() + "' is no pair", "write a map as ((key,value),(key,value))");
      }
      map.put(
          convert(pair.items().getFirst(), argument(type, 0), null),
          convert(pair.items().getLast(), argument(type, 1), null));
    }
    return Collections.unmodifiableMap(map);
  }

  private <R> R record(Class<R> type, @Nullable Object defaults, Fields fields) {
    RecordComponent[] components = type.getRecordComponents();
    Class<?>[] types = new Class<?>[components.length];
    @Nullable Object[] values = new Object[components.length];
    try {
      for (int i = 0; i < components.length; i++) {
        types[i] = components[i].getType();
        values[i] = component(components[i], defaults, fields);
      }
      Constructor<R> constructor = type.getDeclaredConstructor(types);
      constructor.setAccessible(true);
      return constructor.newInstance(values);
    } catch (InvocationTargetException e) {
      throw new PlinthException(
          Problem.of(
              "config-bind", type.getSimpleName() + " refuses its values: " + e.getCause(), ""),
          e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(type + " cannot be made", e);
    }
  }

  private @Nullable Object component(
      RecordComponent component, @Nullable Object defaults, Fields fields)
      throws ReflectiveOperationException {
    Type type = component.getGenericType();
    var accessor = component.getAccessor();
    accessor.setAccessible(true);
    Object fallback = defaults == null ? null : accessor.invoke(defaults);
    Named named = component.getAnnotation(Named.class);
    Object value = fields.read(named == null ? component.getName() : named.value(), type, fallback);
    if (value == null && named == null && raw(type).getSimpleName().equalsIgnoreCase("boolean")) {
      value = fields.read("b" + component.getName(), type, fallback);
    }
    return value != null ? value : defaults != null ? fallback : zero(type);
  }

  private Object zero(Type type) {
    Class<?> raw = raw(type);
    return raw == Optional.class
        ? Optional.empty()
        : raw.isEnum() ? raw.getEnumConstants()[0] : convert(NOTHING, type, null);
  }

  /**
   * Unreal writes {@code WindowedFullscreen} or {@code EMode::Windowed}, where Java has capitals.
   */
  private static Object constant(Class<?> type, String text) {
    String wanted = text.substring(text.lastIndexOf(':') + 1).replace("_", "");
    List<String> names = new ArrayList<>();
    for (Object constant : type.getEnumConstants()) {
      names.add(((Enum<?>) constant).name());
      if (names.getLast().replace("_", "").equalsIgnoreCase(wanted)) {
        return constant;
      }
    }
    throw misfit(
        "'" + text + "' is no " + type.getSimpleName(), "give one of " + String.join(", ", names));
  }

  private static List<StructValue> requireCompound(StructValue value, Class<?> type) {
    if (!value.compound() && !value.text().isEmpty()) {
      throw misfit("'" + value.text() + "' is no " + type.getSimpleName(), "put it in parentheses");
    }
    return value.items();
  }

  private static PlinthException misfit(String cause, String mend) {
    return new PlinthException("config-bind", cause, mend);
  }

  private static Class<?> raw(Type type) {
    return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
  }

  private static Type argument(Type type, int index) {
    return ((ParameterizedType) type).getActualTypeArguments()[index];
  }
}
