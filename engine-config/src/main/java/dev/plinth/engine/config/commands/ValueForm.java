package dev.plinth.engine.config.commands;

import dev.plinth.PlinthException;
import dev.plinth.command.Json;
import dev.plinth.config.ConfigValue;
import dev.plinth.engine.config.merge.MergedView;
import dev.plinth.engine.config.merge.Scalar;
import dev.plinth.ini.IniValues;
import dev.plinth.ini.StructValue;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How {@code get} reads a value. */
enum ValueForm {
  STRING,
  BOOL,
  INT,
  FLOAT,
  TEXT,
  STRUCT;

  static ValueForm named(String name) {
    for (ValueForm form : values()) {
      if (form.name().equalsIgnoreCase(name)) {
        return form;
      }
    }
    throw new PlinthException(
        "usage",
        "'" + name + "' is no kind of value",
        "give string, bool, int, float, text or struct");
  }

  /** The value as data for JSON, or null where the build tool's read fails. */
  @Nullable Object read(ConfigValue value, MergedView view) {
    String text = value.text();
    return switch (this) {
      case STRING -> text;
      case BOOL -> Scalar.BOOL.accepts(text, view.dialect()) ? IniValues.toBool(text) : null;
      case INT -> Scalar.INT.accepts(text, view.dialect()) ? IniValues.toLong(text) : null;
      case FLOAT -> Scalar.FLOAT.accepts(text, view.dialect()) ? IniValues.toDouble(text) : null;
      case TEXT -> IniValues.toDisplayText(text);
      case STRUCT -> data(view.struct(value));
    };
  }

  /** What {@link #read} gave, on one line. */
  String show(Object data) {
    return this == STRUCT ? Json.line(data) : data.toString();
  }

  private static Object data(StructValue value) {
    if (!value.compound()) {
      return value.text();
    }
    if (value.items().stream().allMatch(item -> item.name().isEmpty())) {
      return value.items().stream().map(ValueForm::data).toList();
    }
    Map<String, Object> fields = new LinkedHashMap<>();
    value.items().forEach(item -> fields.put(item.name(), data(item)));
    return fields;
  }
}
