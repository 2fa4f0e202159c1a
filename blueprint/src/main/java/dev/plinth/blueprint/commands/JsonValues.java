package dev.plinth.blueprint.commands;

import dev.plinth.blueprint.value.ScriptArray;
import dev.plinth.blueprint.value.ScriptMap;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.ScriptSet;
import dev.plinth.blueprint.value.Struct;
import dev.plinth.blueprint.value.Structs;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Script values as the maps, lists and scalars that JSON has. */
final class JsonValues {
  private JsonValues() {}

  static Map<String, Object> members(
      Map<? extends @Nullable Object, ? extends @Nullable Object> values) {
    Map<String, Object> plain = new LinkedHashMap<>();
    values.forEach((name, value) -> plain.put(String.valueOf(name), of(value)));
    return plain;
  }

  private static Object of(@Nullable Object value) {
    return switch (value) {
      case null -> "None";
      case Double real when !Double.isFinite(real) -> real.toString();
      case ScriptObject object -> object.isValid() ? object.name() : "None";
      case ScriptArray array -> array.toList().stream().map(JsonValues::of).toList();
      case ScriptSet set -> set.toList().stream().map(JsonValues::of).toList();
      case ScriptMap map -> members(map.toMap());
      case Struct struct -> members(struct.members());
      case Record record -> {
        Map<String, @Nullable Object> parts = new LinkedHashMap<>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
          parts.put(
              Character.toUpperCase(component.getName().charAt(0))
                  + component.getName().substring(1),
              Structs.component(record, component));
        }
        yield members(parts);
      }
      default -> value;
    };
  }
}
