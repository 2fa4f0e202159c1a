package dev.plinth.internal.assets;

import dev.plinth.internal.binary.Bytes;
import dev.plinth.internal.binary.Malformed;

/** Reads a localisable text as its words in the source language. */
final class Texts {
  private static final int MAX_DEPTH = 8;
  private static final int MAX_ARGUMENTS = 64;

  /** Bounds a format's length times an argument's, since it may repeat the argument. */
  private static final int MAX_GROWTH = 1 << 20;

  private Texts() {}

  static String read(Bytes in, Tables tables) {
    return read(in, tables, 0);
  }

  private static String read(Bytes in, Tables tables, int depth) {
    if (depth > MAX_DEPTH) {
      throw new Malformed("a text nests too deep");
    }
    in.skip(4);
    int kind = (byte) in.u8();
    return switch (kind) {
      case -1 -> tables.versions.editor() >= 32 && in.bool() ? in.string() : "";
      case 0 -> {
        // Its namespace and key, and afterwards a note for translators.
        String _ = in.string();
        String _ = in.string();
        String source = in.string();
        String _ = tables.versions.fortnite() >= 260 ? in.string() : "";
        yield source;
      }
      case 1, 2 -> formatted(in, tables, kind == 1, depth);
      case 4 -> number(in, tables, depth);
      case 11 -> "LOCTABLE(\"" + tables.name(in) + "\", \"" + in.string() + "\")";
      default -> throw new Malformed("a text is of the unknown kind " + kind);
    };
  }

  private static String formatted(Bytes in, Tables tables, boolean named, int depth) {
    String words = read(in, tables, depth + 1);
    int count = in.count(2);
    for (int i = 0; i < count; i++) {
      String key = named ? in.string() : Integer.toString(i);
      String argument = argument(in, tables, depth);
      if (count > MAX_ARGUMENTS || (long) words.length() * argument.length() > MAX_GROWTH) {
        throw new Malformed("a formatted text is too long");
      }
      words = words.replace("{" + key + "}", argument);
    }
    return words;
  }

  private static String number(Bytes in, Tables tables, int depth) {
    String number = argument(in, tables, depth);
    // Its options and its culture.
    in.skip(in.bool() ? 21 + (tables.versions.editor() >= 21 ? 4 : 0) : 0);
    String _ = in.string();
    return number;
  }

  private static String argument(Bytes in, Tables tables, int depth) {
    return switch (in.u8()) {
      case 0 -> Long.toString(in.i64());
      case 1 -> Long.toUnsignedString(in.i64());
      case 2 -> Float.toString(in.f32());
      case 3 -> Double.toString(in.f64());
      case 4 -> read(in, tables, depth + 1);
      case 5 -> Integer.toString(in.u8());
      default -> throw new Malformed("a text's argument is of an unknown kind");
    };
  }
}
