package dev.plinth.internal.containers;

import dev.plinth.internal.binary.Bytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** The end of a pak, which says where its index is. */
record PakFooter(
    int version, Span extent, PakTable index, MethodNames methods, boolean hasNarrowMethods) {
  private static final int MAGIC = 0x5A6F12E1;

  /** The bytes from the magic number to the names of methods. */
  private static final int CORE = 44;

  private static final List<Integer> DISTANCES = List.of(CORE, 172, 204, 205);

  /** How far from the end a footer of an unknown version is looked for. */
  private static final int REACH = 1024;

  static boolean ends(ByteBuffer tail) {
    ByteBuffer bytes = tail.duplicate().order(ByteOrder.LITTLE_ENDIAN);
    for (int distance : DISTANCES) {
      int at = bytes.limit() - distance;
      // A Java class or a program that reads paks holds the magic number too.
      if (at >= 0 && bytes.getInt(at) == MAGIC && bytes.getInt(at + 4) >>> 6 == 0) {
        return true;
      }
    }
    return false;
  }

  static PakFooter read(Span file) throws IOException {
    int reach = (int) Math.min(REACH, file.length());
    Bytes tail = new Bytes(file.part(file.length() - reach, reach).table());
    for (int distance = CORE; distance < reach; distance++) {
      Bytes in = tail.from(reach - distance);
      if (in.i32() == MAGIC) {
        int version = in.i32();
        if (version < 5 || version > 12) {
          throw new Refusal("it is a pak of version " + version + ", and Plinth reads 5 to 12");
        } else if (fits(version, distance)) {
          if (tail.from(reach - distance - 1).u8() != 0) {
            throw new Refusal("its index is encrypted, so its entries and their names are unknown");
          }
          return read(file, in, version, distance);
        }
      }
    }
    throw new Refusal("it does not end as a pak does, so it is cut off or of another kind");
  }

  private static boolean fits(int version, int distance) {
    return switch (version) {
      case 5, 6, 7 -> distance == CORE;
      case 8 -> distance == 172 || distance == 204;
      case 9 -> distance == 205;
      default -> distance == 204;
    };
  }

  private static PakFooter read(Span file, Bytes in, int version, int distance) throws Refusal {
    PakTable index = PakTable.read(in, file);
    if (version == 9 && in.u8() != 0) {
      throw new Refusal("its index is frozen, a form that Plinth does not read");
    }
    // Before the magic number come a key's GUID, from version 7, and a flag.
    int length = distance + (version >= 7 ? 17 : 1);
    return new PakFooter(
        version,
        file.part(file.length() - length, length),
        index,
        MethodNames.read(in, in.remaining() / MethodNames.WIDTH),
        distance == 172);
  }

  /** The name of the method that an entry gives by number. */
  String method(int number) {
    if (version >= 8 || number == 0) {
      return methods.get(number);
    }
    // The higher bits only say what the compressor was tuned for.
    return (number & 0xF) == 1 ? "Zlib" : "method " + number;
  }
}
