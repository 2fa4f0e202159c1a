package dev.plinth.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Writes a small editor asset as Unreal 4.27 would. A property's value is a {@code Boolean}, an
 * {@code Integer}, a {@code Float}, a {@code String}, a list of one kind, or one of the records
 * here.
 */
public final class AssetDraft {
  public record Name(String text) {}

  public record Text(String words) {}

  /** An import by its path, such as {@code /Script/Engine.Actor}; or none, if that is empty. */
  public record Import(String path) {}

  public record Struct(String type, Map<String, ?> members) {}

  /** A struct in a binary form. */
  public record Binary(String type, Out bytes) {}

  /** A map, as its two counts and its bare keys and values. */
  public record Pairs(String keyType, String valueType, Out bytes) {}

  /** An export, whose properties and own data may be given until the asset is written. */
  public final class Export {
    public final Map<String, Object> properties = new LinkedHashMap<>();
    public final Out data = new Out();
    private final int ref = exports.size() + 1;
    private final Object type;
    private final String name;
    private final int outer;

    private Export(Object type, String name, int outer) {
      this.type = type;
      this.name = name;
      this.outer = outer;
    }

    /** Adds an export inside this one. */
    public Export add(String classPath, String inner) {
      return export(new Import(classPath), inner, ref);
    }
  }

  /** Bytes that may refer to the asset's tables. */
  public final class Out {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    @CanIgnoreReturnValue
    public Out raw(byte[] more) {
      bytes.writeBytes(more);
      return this;
    }

    @CanIgnoreReturnValue
    public Out u8(int value) {
      return raw(new byte[] {(byte) value});
    }

    @CanIgnoreReturnValue
    public Out i32(int... values) {
      for (int value : values) {
        raw(ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN).putInt(value).array());
      }
      return this;
    }

    @CanIgnoreReturnValue
    public Out guid(String digits) {
      return i32(
          IntStream.range(0, 4)
              .map(i -> digits.isEmpty() ? 0 : HexFormat.fromHexDigits(digits, 8 * i, 8 * i + 8))
              .toArray());
    }

    @CanIgnoreReturnValue
    public Out string(String text) {
      boolean wide = text.chars().anyMatch(c -> c > 127);
      return text.isEmpty()
          ? i32(0)
          : i32((text.length() + 1) * (wide ? -1 : 1))
              .raw((text + "\0").getBytes(wide ? UTF_16LE : ISO_8859_1));
    }

    @CanIgnoreReturnValue
    public Out name(String text) {
      return i32(names.computeIfAbsent(text.isEmpty() ? "None" : text, _ -> names.size()), 0);
    }

    /** A value without a tag. */
    @CanIgnoreReturnValue
    public Out value(Object value) {
      switch (value) {
        case Boolean _ -> {}
        case Integer number -> i32(number);
        case Float number -> i32(Float.floatToIntBits(number));
        case String text -> string(text);
        case Name name -> name(name.text());
        case Text text -> i32(0).u8(0).string("").string("").string(text.words());
        case Import other -> i32(imported(other.path()));
        case Export export -> i32(export.ref);
        case Binary struct -> raw(struct.bytes().toArray());
        case Pairs map -> raw(map.bytes().toArray());
        case Struct struct -> properties(struct.members());
        default -> array((List<?>) value);
      }
      return this;
    }

    private void array(List<?> items) {
      Out all = new Out();
      items.forEach(all::value);
      i32(items.size());
      if (!items.isEmpty() && typeOf(items.getFirst()).equals("StructProperty")) {
        tag("Items", items.getFirst(), all.bytes.size());
      }
      raw(all.toArray());
    }

    private void properties(Map<String, ?> members) {
      members.forEach(
          (name, value) -> {
            byte[] written = new Out().value(value).toArray();
            tag(name, value, written.length);
            raw(written);
          });
      name("None");
    }

    private void tag(String name, Object value, int size) {
      name(name).name(typeOf(value)).i32(size, 0);
      switch (value) {
        case Boolean truth -> u8(truth ? 1 : 0);
        case Struct struct -> name(struct.type()).guid("");
        case Binary struct -> name(struct.type()).guid("");
        case Pairs map -> name(map.keyType()).name(map.valueType());
        case List<?> items -> name(typeOf(items.isEmpty() ? 0 : items.getFirst()));
        default -> {}
      }
      u8(0);
    }

    public byte[] toArray() {
      return bytes.toByteArray();
    }
  }

  private static final int UE4 = 522;

  /** The versions of Blueprints and of the framework, which give pins their present form. */
  private static final Map<String, Integer> CUSTOM =
      new TreeMap<>(
          Map.of("B0D832E41F894F0DACCF7EB736FD4AA2", 10, "CFFC743F43B04480939114DF171D2073", 37));

  private final Map<String, Integer> names = new LinkedHashMap<>();
  private final Map<String, Integer> imports = new HashMap<>();
  private final Map<String, String> importClasses = new HashMap<>();
  private final Out importTable = new Out();
  private final List<Export> exports = new ArrayList<>();

  /**
   * Adds an export at the top of the asset. Its class is an {@link Import} or an {@link Export}.
   */
  public Export export(Object type, String name) {
    return export(type, name, 0);
  }

  /** Says that an import is no class, but a {@code UserDefinedEnum}, say. */
  public void declare(String path, String className) {
    importClasses.put(path, className);
  }

  public Out out() {
    return new Out();
  }

  public Binary guid(String digits) {
    return new Binary("Guid", new Out().guid(digits));
  }

  public byte[] toArray() {
    List<byte[]> objects =
        exports.stream()
            .map(
                export ->
                    new Out()
                        .value(new Struct("", export.properties))
                        .i32(0)
                        .raw(export.data.toArray())
                        .toArray())
            .toList();
    int exportsSize = exportTable(objects, 0).length;
    Out nameTable = new Out();
    names.keySet().forEach(name -> nameTable.string(name).i32(name.hashCode()));
    int namesAt = summary(0, 0, 0, 0).length;
    int importsAt = namesAt + nameTable.bytes.size();
    int exportsAt = importsAt + importTable.bytes.size();
    int headerSize = exportsAt + exportsSize;
    Out file =
        new Out()
            .raw(summary(headerSize, namesAt, importsAt, exportsAt))
            .raw(nameTable.toArray())
            .raw(importTable.toArray())
            .raw(exportTable(objects, headerSize));
    objects.forEach(file::raw);
    return file.toArray();
  }

  /** Writes it, with the folders above it. */
  @CanIgnoreReturnValue
  public Path write(Path file) throws IOException {
    Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
    return Files.write(file, toArray());
  }

  private Export export(Object type, String name, int outer) {
    exports.add(new Export(type, name, outer));
    return exports.getLast();
  }

  private byte[] summary(int headerSize, int namesAt, int importsAt, int exportsAt) {
    Out out = new Out().i32(0x9E2A83C1, -7, 864, UE4, 0, CUSTOM.size());
    CUSTOM.forEach((guid, version) -> out.guid(guid).i32(version));
    out.i32(headerSize).string("None").i32(0, names.size(), namesAt).string("");
    return out.i32(0, 0, exports.size(), exportsAt, imports.size(), importsAt).toArray();
  }

  private byte[] exportTable(List<byte[]> objects, int start) {
    Out table = new Out();
    int offset = start;
    for (Export export : exports) {
      int size = objects.get(export.ref - 1).length;
      table.value(export.type).i32(0, 0, export.outer).name(export.name);
      table
          .i32(export.name.startsWith("Default__") ? 0x10 : 0, size, 0, offset, 0)
          .raw(new byte[60]);
      offset += size;
    }
    return table.toArray();
  }

  private int imported(String path) {
    if (!path.isEmpty() && !imports.containsKey(path)) {
      int cut = Math.max(path.lastIndexOf('.'), path.lastIndexOf(':'));
      int outer = cut < 0 ? 0 : imported(path.substring(0, cut));
      String type =
          cut < 0
              ? "Package"
              : path.endsWith("_C")
                  ? "BlueprintGeneratedClass"
                  : path.startsWith("/Script/") ? "Class" : "Blueprint";
      importTable
          .name("/Script/CoreUObject")
          .name(importClasses.getOrDefault(path, type))
          .i32(outer)
          .name(path.substring(cut + 1))
          .name("");
      imports.put(path, -imports.size() - 1);
    }
    return imports.getOrDefault(path, 0);
  }

  private static String typeOf(Object value) {
    return switch (value) {
      case Boolean _ -> "BoolProperty";
      case Integer _ -> "IntProperty";
      case Float _ -> "FloatProperty";
      case String _ -> "StrProperty";
      case Name _ -> "NameProperty";
      case Text _ -> "TextProperty";
      case Import _, Export _ -> "ObjectProperty";
      case Struct _, Binary _ -> "StructProperty";
      case Pairs _ -> "MapProperty";
      default -> "ArrayProperty";
    };
  }
}
