package dev.plinth.internal.assets;

import dev.plinth.PlinthException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lists the words of one object, each with the first property or pin that has it. */
final class ObjectValues {
  private ObjectValues() {}

  /** From text to a path such as {@code Brush.Tips[2]}. What cannot be read is left out. */
  static Map<String, String> of(Asset asset, Export export) {
    Map<String, String> paths = new LinkedHashMap<>();
    try {
      AssetObject object = asset.read(export);
      collect(object.properties(), export.name(), paths);
      if (object.properties().members().containsKey("NodeGuid")) {
        for (Value pin : object.pins()) {
          collect(pin, export.name() + "." + pin.get("PinName").text(), paths);
        }
      }
    } catch (PlinthException unknownForm) {
      // Its strings are still found by their form, and are then placed only by the object.
    }
    return paths;
  }

  private static void collect(Value value, String path, Map<String, String> paths) {
    if (!(value instanceof Value.Plain) && !value.text().isEmpty()) {
      paths.putIfAbsent(value.text(), path);
    }
    value.members().forEach((name, member) -> collect(member, path + "." + name, paths));
    List<Value> items = value.items();
    for (int i = 0; i < items.size(); i++) {
      collect(items.get(i), path + "[" + i + "]", paths);
    }
  }
}
