package dev.plinth.internal.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.ini.IniText;
import dev.plinth.ini.IniValues;
import dev.plinth.ini.StructValue;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * An object in one of Unreal's JSON files: a {@code .uproject}, a {@code .uplugin} or {@code
 * Build.version}. Immutable. Field names ignore case, and a field of the wrong kind is a {@link
 * PlinthException} that names the file.
 */
public final class ProjectFile {
  private final String file;
  private final Map<String, JsonElement> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private ProjectFile(String file, JsonObject object) {
    this.file = file;
    for (Map.Entry<String, JsonElement> field : object.entrySet()) {
      if (!field.getValue().isJsonNull()) {
        fields.put(field.getKey().strip(), field.getValue());
      }
    }
  }

  /** Reads a file in any encoding that Unreal reads. */
  public static ProjectFile read(Path file) throws IOException {
    return parse(IniText.read(file).text(), file.toString());
  }

  /**
   * Reads JSON, in which comments and trailing commas are allowed.
   *
   * @param file names the source in problems
   * @throws PlinthException unless the text is one JSON object
   */
  public static ProjectFile parse(String text, String file) {
    try {
      return parseAsIs(text, file);
    } catch (PlinthException perhapsAComma) {
      return parseAsIs(withoutTrailingCommas(text), file);
    }
  }

  private static ProjectFile parseAsIs(String text, String file) {
    JsonReader reader = new JsonReader(new StringReader(text));
    reader.setStrictness(Strictness.LENIENT);
    reader.setNestingLimit(StructValue.MAX_DEPTH);
    try {
      if (JsonParser.parseReader(reader) instanceof JsonObject object
          && reader.peek() == JsonToken.END_DOCUMENT) {
        return new ProjectFile(file, object);
      }
      throw malformed(file, 1, "it is not one JSON object");
    } catch (JsonParseException | IOException e) {
      String message = String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage());
      int at = message.indexOf(" at line ");
      int line = at < 0 ? 0 : (int) IniValues.toLong(message.substring(at + " at line ".length()));
      throw malformed(
          file, line, "it is not JSON: " + (at < 0 ? message : message.substring(0, at)));
    }
  }

  /** Where the object was read from. */
  public String file() {
    return file;
  }

  /** The names of the fields, sorted. */
  public List<String> names() {
    return List.copyOf(fields.keySet());
  }

  /** Whether a field is there. */
  public boolean has(String name) {
    return fields.containsKey(name);
  }

  /** A string or a number, as text. */
  public Optional<String> text(String name) {
    JsonElement value = fields.get(name);
    return value == null ? Optional.empty() : Optional.of(scalar(name, value));
  }

  /** A bool, which may also be written as a string. */
  public boolean flag(String name, boolean fallback) {
    Optional<String> value = text(name);
    return value.isPresent() ? IniValues.toBool(value.get()) : fallback;
  }

  /** A list of strings; empty if the field is absent. */
  public List<String> texts(String name) {
    List<String> texts = new ArrayList<>();
    for (JsonElement item : items(name)) {
      texts.add(scalar(name, item));
    }
    return List.copyOf(texts);
  }

  /**
   * A list of objects, such as {@code Modules} or {@code Plugins}; empty if the field is absent.
   */
  public List<ProjectFile> objects(String name) {
    List<ProjectFile> objects = new ArrayList<>();
    for (JsonElement item : items(name)) {
      if (!(item instanceof JsonObject object)) {
        throw malformed(file, 0, name + " must hold objects");
      }
      objects.add(new ProjectFile(file, object));
    }
    return List.copyOf(objects);
  }

  private List<JsonElement> items(String name) {
    JsonElement value = fields.get(name);
    return value == null
        ? List.of()
        : value instanceof JsonArray array
            ? array.asList().stream().filter(item -> !item.isJsonNull()).toList()
            : List.of(value);
  }

  private String scalar(String name, JsonElement value) {
    if (!value.isJsonPrimitive()) {
      throw malformed(file, 0, name + " must hold text");
    }
    return value.getAsString().strip();
  }

  /** Hand-edited descriptors often have them, and Gson has no setting for them. */
  private static String withoutTrailingCommas(String text) {
    char[] chars = text.toCharArray();
    boolean quoted = false;
    int comma = -1;
    for (int i = 0; i < chars.length; i++) {
      char c = chars[i];
      if (!quoted && comma >= 0 && (c == '}' || c == ']')) {
        chars[comma] = ' ';
      }
      comma = c == ',' ? i : c <= ' ' ? comma : -1;
      quoted ^= c == '"';
      i += quoted && c == '\\' ? 1 : 0;
    }
    return new String(chars);
  }

  private static PlinthException malformed(String file, int line, String cause) {
    return new PlinthException(new Problem("json-malformed", file, line, cause, "mend the file"));
  }
}
