package dev.plinth.internal.assets;

import dev.plinth.internal.binary.Bytes;
import dev.plinth.internal.binary.Malformed;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What comes before a property's value.
 *
 * @param truth a bool's value, which lies in its tag
 */
record Tag(String name, PropertyType type, int size, boolean truth) {
  private static final int MAX_DEPTH = 16;

  /** The next tag, or null after the last. */
  static @Nullable Tag read(Bytes in, Tables tables) {
    String name = tables.name(in);
    if (name.equals("None")) {
      return null;
    }
    return tables.versions.hasFullTypes() ? full(name, in, tables) : early(name, in, tables);
  }

  private static Tag full(String name, Bytes in, Tables tables) {
    PropertyType type = type(in, tables, 0);
    int size = in.i32();
    int flags = in.u8();
    int index = (flags & 1) == 0 ? 0 : in.i32();
    in.skip((flags & 2) == 0 ? 0 : 16);
    if ((flags & 4) != 0) {
      skipExtension(in);
    }
    return new Tag(indexed(name, index), type, size, (flags & 16) != 0);
  }

  private static PropertyType type(Bytes in, Tables tables, int depth) {
    if (depth > MAX_DEPTH) {
      throw new Malformed("a type nests too deep");
    }
    String name = tables.name(in);
    List<PropertyType> arguments = new ArrayList<>(0);
    for (int left = in.count(12); left > 0; left--) {
      arguments.add(type(in, tables, depth + 1));
    }
    return new PropertyType(name, arguments);
  }

  private static Tag early(String name, Bytes in, Tables tables) {
    int ue4 = tables.versions.ue4();
    String type = tables.name(in);
    int size = in.i32();
    int index = in.i32();
    int named =
        switch (type) {
          case "StructProperty", "ByteProperty", "EnumProperty", "ArrayProperty" -> 1;
          case "SetProperty" -> ue4 >= 509 ? 1 : 0;
          case "MapProperty" -> ue4 >= 509 ? 2 : 0;
          default -> 0;
        };
    List<PropertyType> arguments = new ArrayList<>(named);
    while (arguments.size() < named) {
      arguments.add(PropertyType.of(tables.name(in)));
    }
    in.skip(type.equals("StructProperty") ? 16 : 0);
    boolean truth = type.equals("BoolProperty") && in.u8() != 0;
    in.skip(ue4 >= 503 && in.u8() != 0 ? 16 : 0);
    if (tables.versions.ue5() == 1011) {
      skipExtension(in);
    }
    return new Tag(indexed(name, index), new PropertyType(type, arguments), size, truth);
  }

  private static void skipExtension(Bytes in) {
    in.skip((in.u8() & 2) == 0 ? 0 : 5);
  }

  private static String indexed(String name, int index) {
    return index == 0 ? name : name + "[" + index + "]";
  }
}
