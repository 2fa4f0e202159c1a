package dev.plinth.command;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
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

  /** Two records as one object, with the fields of the first and then those of the second. */
  public record Joined(Record first, Record second) {}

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
    JsonSerializer<Joined> joined =
        (value, _, gson) -> {
          JsonObject both = gson.serialize(value.first()).getAsJsonObject();
          both.asMap().putAll(gson.serialize(value.second()).getAsJsonObject().asMap());
          return both;
        };
    return new GsonBuilder()
        .disableHtmlEscaping()
        .serializeNulls()
        .serializeSpecialFloatingPointValues()
        .registerTypeHierarchyAdapter(Path.class, text)
        .registerTypeHierarchyAdapter(Enum.class, text)
        .registerTypeAdapter(PlatformName.class, text)
        .registerTypeAdapter(Joined.class, joined)
        .registerTypeHierarchyAdapter(Optional.class, optional);
  }
}
