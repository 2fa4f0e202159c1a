package dev.plinth.internal.assets;

import dev.plinth.internal.binary.Bytes;
import dev.plinth.internal.binary.Malformed;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Reads the tagged properties of one object. A value that cannot be read loses only itself. */
final class Properties {
  private static final int MAX_DEPTH = 32;

  /** What a set or a map may hold, where an early file says only that it is a byte or a struct. */
  private static final List<String> GUESSES = List.of("", "Guid");

  private static final Set<String> CONTAINERS =
      Set.of("ArrayProperty", "SetProperty", "MapProperty");

  private final Tables tables;
  private int depth;
  private long budget;

  /**
   * Guesses inside guesses would take exponential time, so the values read are counted against the
   * size.
   */
  Properties(Tables tables, long size) {
    this.tables = tables;
    budget = 8 * size + 64;
  }

  /** A declared type is used where a tag does not give the whole. */
  Value.Struct read(Bytes in, Map<String, PropertyType> declared) {
    Map<String, Value> members = new LinkedHashMap<>();
    for (Tag tag = Tag.read(in, tables); tag != null; tag = Tag.read(in, tables)) {
      Bytes value = in.slice(tag.size());
      members.put(
          tag.name(),
          tag.type().name().equals("BoolProperty")
              ? Value.Plain.of(tag.truth())
              : exact(value, candidates(tag, declared.get(tag.name()))));
    }
    return new Value.Struct(members);
  }

  private List<PropertyType> candidates(Tag tag, @Nullable PropertyType declared) {
    PropertyType type = tag.type();
    if (tables.versions.hasFullTypes() || !CONTAINERS.contains(type.name())) {
      return List.of(type);
    }
    List<PropertyType> all = new ArrayList<>();
    if (declared != null && declared.name().equals(type.name())) {
      List<PropertyType> arguments = new ArrayList<>(type.arguments());
      for (int i = 0; i < arguments.size(); i++) {
        arguments.set(
            i, PropertyType.of(arguments.get(i).name(), declared.argument(i).argument(0)));
      }
      all.add(new PropertyType(type.name(), arguments));
    }
    for (String first : GUESSES) {
      for (String second : type.arguments().size() > 1 ? GUESSES : List.of("")) {
        all.add(
            PropertyType.of(
                type.name(), guess(type.argument(0), first), guess(type.argument(1), second)));
      }
    }
    return all;
  }

  /**
   * With no name a byte is a number and a struct is tagged; with one, a byte is an enum's entry.
   */
  private static PropertyType guess(PropertyType type, String name) {
    return name.isEmpty() ? type : PropertyType.of(type.name(), PropertyType.of(name));
  }

  /** The value as the first type that takes exactly its bytes. */
  private Value exact(Bytes bytes, List<PropertyType> types) {
    int start = depth;
    for (PropertyType type : types) {
      Bytes in = bytes.from(bytes.position());
      try {
        Value value = value(in, type);
        if (in.remaining() == 0) {
          return value;
        }
      } catch (Malformed e) {
        depth = start;
      }
    }
    int size = bytes.remaining();
    CRC32 checksum = new CRC32();
    checksum.update(bytes.take(size));
    return new Value.Unknown(types.getFirst().label(), size, checksum.getValue());
  }

  private Value value(Bytes in, PropertyType type) {
    if (++depth > MAX_DEPTH || --budget < 0) {
      throw new Malformed("values nest too deep");
    }
    Value value =
        switch (type.name()) {
          case "BoolProperty" -> Value.Plain.of(in.u8() != 0);
          case "Int8Property" -> Value.Plain.of((byte) in.u8());
          case "Int16Property" -> Value.Plain.of((short) in.u16());
          case "IntProperty" -> Value.Plain.of(in.i32());
          case "Int64Property" -> Value.Plain.of(in.i64());
          case "UInt16Property" -> Value.Plain.of(in.u16());
          case "UInt32Property" -> Value.Plain.of(in.u32());
          case "UInt64Property" -> new Value.Plain(Long.toUnsignedString(in.i64()));
          case "FloatProperty" -> BinaryStructs.real(in, false);
          case "DoubleProperty" -> BinaryStructs.real(in, true);
          case "ByteProperty" ->
              isEnum(type) ? Value.Entry.of(tables.name(in)) : Value.Plain.of(in.u8());
          case "EnumProperty" -> Value.Entry.of(tables.name(in));
          case "NameProperty" -> new Value.Chars(tables.name(in));
          case "StrProperty", "AssetObjectProperty", "AssetClassProperty" ->
              new Value.Chars(in.string());
          case "TextProperty" -> new Value.Words(Texts.read(in, tables));
          case "ObjectProperty", "ClassProperty", "InterfaceProperty", "WeakObjectProperty" ->
              tables.reference(in.i32());
          case "SoftObjectProperty", "SoftClassProperty" -> new Value.Chars(tables.softPath(in));
          case "DelegateProperty" ->
              new Value.Items(
                  List.of(tables.reference(in.i32()), new Value.Chars(tables.name(in))));
          case "MulticastDelegateProperty",
              "MulticastInlineDelegateProperty",
              "MulticastSparseDelegateProperty" ->
              items(in, in.count(12), List.of(PropertyType.of("DelegateProperty")));
          case "ArrayProperty" -> array(in, type.argument(0));
          case "SetProperty" -> keyed(in, List.of(type.argument(0)));
          case "MapProperty" -> keyed(in, List.of(type.argument(0), type.argument(1)));
          case "StructProperty" -> {
            Value binary = BinaryStructs.read(type.argument(0).name(), in, tables);
            yield binary == null ? read(in, Map.of()) : binary;
          }
          default -> throw new Malformed("the type is not known");
        };
    depth--;
    return value;
  }

  private static boolean isEnum(PropertyType type) {
    String name = type.argument(0).name();
    return !name.isEmpty() && !name.equals("None");
  }

  private Value array(Bytes in, PropertyType item) {
    int count = in.count(1);
    boolean tagged =
        item.name().equals("StructProperty")
            && tables.versions.ue4() >= 500
            && !tables.versions.hasFullTypes();
    Tag inner = tagged ? Tag.read(in, tables) : null;
    return items(in, count, List.of(inner == null ? item : inner.type()));
  }

  /** A set or a map, which first lists the keys that it takes out of its parent's value. */
  private Value keyed(Bytes in, List<PropertyType> parts) {
    Value _ = items(in, in.count(1), parts.subList(0, 1));
    return items(in, in.count(1), parts);
  }

  private Value items(Bytes in, int count, List<PropertyType> parts) {
    List<Value> items = new ArrayList<>();
    while (items.size() < count) {
      Value first = value(in, parts.getFirst());
      items.add(
          parts.size() == 1 ? first : new Value.Items(List.of(first, value(in, parts.getLast()))));
    }
    return new Value.Items(items);
  }
}
