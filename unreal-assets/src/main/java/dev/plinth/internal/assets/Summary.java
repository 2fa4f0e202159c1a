package dev.plinth.internal.assets;

import dev.plinth.PlinthException;
import dev.plinth.internal.binary.Bytes;
import java.util.HashMap;
import java.util.Map;

/** The start of an asset, which says where its tables are. */
record Summary(
    Versions versions, int headerSize, Table names, Table softPaths, Table exports, Table imports) {

  record Table(int count, int offset) {
    static Table read(Bytes in) {
      return new Table(in.i32(), in.i32());
    }

    /** A reader at its first entry, if the header has room for so many entries of a least size. */
    Bytes open(Bytes header, int leastSize) {
      Bytes in = header.from(count == 0 ? 0 : offset);
      int _ = in.bounded(count, leastSize);
      return in;
    }
  }

  static final int MAGIC = 0x9E2A83C1;
  private static final int OLDEST = 451;
  private static final int COOKED = 0x80000000;

  /** Reads what follows the magic number. */
  static Summary read(Bytes in) {
    int layout = in.i32();
    if (layout < -9 || layout > -5) {
      throw version(layout < -9 ? "newer than Unreal 5.7" : "older than Unreal 4.8");
    }
    in.skip(4);
    int ue4 = in.i32();
    int ue5 = layout <= -8 ? in.i32() : 0;
    in.skip(4);
    if (ue4 == 0) {
      throw cooked();
    } else if (ue4 < OLDEST) {
      throw version("older than Unreal 4.8");
    }
    in.skip(ue5 >= 1016 ? 20 : 0);
    int headerSize = ue5 >= 1016 ? in.i32() : 0;
    Map<String, Integer> custom = new HashMap<>();
    for (int left = in.count(20); left > 0; left--) {
      custom.put(in.guid(), in.i32());
      in.skip(layout == -5 ? in.count(1) : 0);
    }
    headerSize = ue5 >= 1016 ? headerSize : in.i32();
    String _ = in.string();
    if ((in.i32() & COOKED) != 0) {
      throw cooked();
    }
    Table names = Table.read(in);
    Table softPaths = ue5 >= 1008 ? Table.read(in) : new Table(0, 0);
    String _ = ue4 >= 516 ? in.string() : "";
    in.skip(ue4 >= 459 ? 8 : 0);
    return new Summary(
        Versions.of(ue4, ue5, custom),
        headerSize,
        names,
        softPaths,
        Table.read(in),
        Table.read(in));
  }

  static PlinthException cooked() {
    return new PlinthException(
        "asset-cooked",
        "the asset is cooked, and cooking removes the graphs",
        "take the file that the editor saved, from the project's Content/");
  }

  private static PlinthException version(String age) {
    return new PlinthException(
        "asset-version", "the asset's format is " + age, "Plinth reads those of 4.8 to 5.7");
  }
}
