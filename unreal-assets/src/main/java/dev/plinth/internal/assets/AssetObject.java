package dev.plinth.internal.assets;

import dev.plinth.internal.binary.Bytes;
import dev.plinth.internal.binary.Malformed;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The stored data of one export: its properties, and after them what its class adds. For one
 * thread.
 */
public final class AssetObject {
  private final Tables tables;
  private final Value properties;
  private final Bytes rest;

  AssetObject(Tables tables, Bytes in, Map<String, PropertyType> declared) {
    this.tables = tables;
    in.skip(tables.versions.ue5() >= 1011 && (in.u8() & 2) != 0 ? 1 : 0);
    properties = new Properties(tables, in.remaining()).read(in, declared);
    rest = in;
  }

  /** A struct of the properties that differ from their defaults. */
  public Value properties() {
    return properties;
  }

  /**
   * A graph node's pins, as structs with the keys of the editor's clipboard text. Before 4.13 there
   * are none here: they are exports, which the node lists as {@code DeprecatedPins} or {@code
   * Pins}.
   *
   * @throws PlinthException if they cannot be read
   */
  public List<Value> pins() {
    try {
      return tables.versions.blueprints() < 4 ? List.of() : NodePins.read(ownData(), tables);
    } catch (Malformed e) {
      throw Asset.damaged(e);
    }
  }

  /**
   * A user enum's values by entry, without its {@code _MAX}.
   *
   * @throws PlinthException if they cannot be read
   */
  public Map<String, Long> enumEntries() {
    try {
      Bytes in = ownData();
      Map<String, Long> entries = new LinkedHashMap<>();
      int count = in.count(9);
      // A value took one byte before 4.15.
      boolean wide = in.remaining() >= 16L * count;
      for (int left = count; left > 1; left--) {
        entries.put(Value.Entry.of(tables.name(in)).text(), wide ? in.i64() : in.u8());
      }
      return entries;
    } catch (Malformed e) {
      throw Asset.damaged(e);
    }
  }

  private Bytes ownData() {
    Bytes in = rest.from(rest.position());
    in.skip(in.bool() ? 16 : 0);
    return in;
  }
}
