package dev.plinth.command;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonNull;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import dev.plinth.platform.PlatformName;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Writes records, lists, maps and plain values as JSON. Paths, platform names and enums become
 * their text, and an empty {@link Optional} becomes null.
 */
public final class Json {
  private Json() {}

  /** The data, indented. */
  public static String pretty(Object data) {
    return builder().setPrettyPrinting().create().toJson(data);
  }

  /** The data on one line, for a stream of events. */
  public static String line(Object data) {
    return builder().create().toJson(data);
  }

  // Not kept in a field: Gson remembers each class that it has seen, which would pin a bundle.
  private static GsonBuilder builder() {
    JsonSerializer<Object> text = (value, _, _) -> new JsonPrimitive(value.toString());
    JsonSerializer<Optional<?>> optional =
        (value, _, gson) -> value.isPresent() ? gson.serialize(value.get()) : JsonNull.INSTANCE;
    return new GsonBuilder()
        .disableHtmlEscaping()
        .serializeNulls()
        .serializeSpecialFloatingPointValues()
        .registerTypeHierarchyAdapter(Path.class, text)
        .registerTypeHierarchyAdapter(Enum.class, text)
        .registerTypeAdapter(PlatformName.class, text)
        .registerTypeHierarchyAdapter(Optional.class, optional);
  }
}
