package dev.plinth.internal.assets;

import java.util.List;
import java.util.Map;

/** The value of a property. */
public sealed interface Value {
  /** A bool, a number or a GUID, as Unreal writes it in text. */
  record Plain(String text) implements Value {
    static final Plain TRUE = new Plain("True");
    static final Plain FALSE = new Plain("False");

    static Plain of(boolean value) {
      return value ? TRUE : FALSE;
    }

    static Plain of(long value) {
      return new Plain(Long.toString(value));
    }
  }

  /** A string, a name or a soft path. */
  record Chars(String text) implements Value {}

  /** An entry of an enum. The file does not always say of which, and then the enum is empty. */
  record Entry(String enumName, String text) implements Value {
    static Entry of(String stored) {
      int colons = stored.lastIndexOf("::");
      return colons < 0
          ? new Entry("", stored)
          : new Entry(stored.substring(0, colons), stored.substring(colons + 2));
    }
  }

  /**
   * A text's words in its source language. One from a string table reads {@code LOCTABLE("table",
   * "key")}.
   */
  record Words(String text) implements Value {}

  /**
   * An object.
   *
   * @param ref above 0 for an export, below for an import, and 0 for none
   * @param text its path, or empty
   */
  record Reference(int ref, String text) implements Value {}

  /** An array or a set; or a map, each of whose items is a pair. */
  record Items(List<Value> items) implements Value {}

  /**
   * Named values, in the order of the file. A member of a fixed array is named as {@code Name[1]}.
   */
  record Struct(Map<String, Value> members) implements Value {
    /** What an absent member reads as. */
    public static final Struct EMPTY = new Struct(Map.of());
  }

  /** A value in a form that Plinth does not know. The checksum tells whether two are the same. */
  record Unknown(String type, int size, long checksum) implements Value {}

  /** What it says, if it is a single value; else empty. */
  default String text() {
    return "";
  }

  /** Its items, if it is a container. */
  default List<Value> items() {
    return List.of();
  }

  /** Its members, if it is a struct. */
  default Map<String, Value> members() {
    return Map.of();
  }

  /** Its number in the asset's tables, if it is an object; else 0. */
  default int ref() {
    return 0;
  }

  /** A member. The editor leaves out one that has its default value, which then reads as empty. */
  default Value get(String member) {
    return members().getOrDefault(member, Struct.EMPTY);
  }
}
