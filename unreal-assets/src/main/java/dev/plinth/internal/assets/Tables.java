package dev.plinth.internal.assets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.internal.binary.Bytes;
import dev.plinth.internal.binary.Malformed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An asset's names, soft paths, imports and exports, through which its values refer to things. */
final class Tables {
  /** Stands for the asset's own package, whose name a file of UE4 does not hold. */
  static final String OWN_PACKAGE = "/Self";

  private static final int MAX_OUTERS = 64;
  private static final int MAX_NAME = 1024;
  private static final int CLASS_DEFAULT = 0x10;

  private record Import(String className, String name, int outer) {}

  final Versions versions;
  final List<String> names = new ArrayList<>();
  final List<Export> exports = new ArrayList<>();
  private final List<Import> imports = new ArrayList<>();
  private final List<String> softPaths = new ArrayList<>();
  private final Map<Integer, String> paths = new HashMap<>();

  Tables(Summary summary, Bytes header) {
    versions = summary.versions();
    Bytes in = summary.names().open(header, 4);
    while (names.size() < summary.names().count()) {
      names.add(in.string());
      in.skip(versions.ue4() >= 504 ? 4 : 0);
      if (names.getLast().length() > MAX_NAME) {
        throw new Malformed("a name is longer than Unreal allows");
      }
    }
    in = summary.softPaths().open(header, 20);
    while (softPaths.size() < summary.softPaths().count()) {
      softPaths.add(spelledSoftPath(in));
    }
    in = summary.imports().open(header, 28);
    while (imports.size() < summary.imports().count()) {
      in.skip(8);
      String className = name(in);
      int outer = in.i32();
      imports.add(new Import(className, name(in), outer));
      in.skip((versions.ue4() >= 520 ? 8 : 0) + (versions.ue5() >= 1003 ? 4 : 0));
    }
    in = summary.exports().open(header, 52);
    while (exports.size() < summary.exports().count()) {
      exports.add(export(in));
    }
  }

  String name(Bytes in) {
    int index = in.i32();
    int number = in.i32();
    if (index < 0 || index >= names.size() || number < 0) {
      throw new Malformed("a name is not in the asset's table");
    }
    return number == 0 ? names.get(index) : names.get(index) + "_" + (number - 1);
  }

  String softPath(Bytes in) {
    if (softPaths.isEmpty()) {
      return spelledSoftPath(in);
    }
    int index = in.i32();
    if (index < 0 || index >= softPaths.size()) {
      throw new Malformed("a soft path is not in the asset's table");
    }
    return softPaths.get(index);
  }

  Value.Reference reference(int ref) {
    return new Value.Reference(ref, path(ref, 0));
  }

  /** The class of each import that lies directly in its package, by the import's path. */
  Map<String, String> importedAssets() {
    Map<String, String> classes = new LinkedHashMap<>();
    for (int i = 0; i < imports.size(); i++) {
      String path = path(-i - 1, 0);
      if (path.contains(".") && !path.contains(":")) {
        classes.put(path, imports.get(i).className());
      }
    }
    return classes;
  }

  /** The name of an import or an export; {@code None} for 0. */
  String objectName(int ref) {
    if (ref > exports.size() || ref < -imports.size()) {
      throw new Malformed("an object is not in the asset's tables");
    }
    return ref == 0 ? "None" : ref > 0 ? exports.get(ref - 1).name() : imports.get(-ref - 1).name();
  }

  /** A path such as {@code /Game/Door.Door:EventGraph.Node}; empty for 0. */
  private String path(int ref, int depth) {
    String path = ref == 0 ? "" : paths.get(ref);
    if (path == null) {
      String name = objectName(ref);
      if (depth > MAX_OUTERS) {
        throw new Malformed("an object lies inside itself");
      }
      int outer = ref > 0 ? exports.get(ref - 1).outer() : imports.get(-ref - 1).outer();
      String above = outer == 0 && ref > 0 ? OWN_PACKAGE : path(outer, depth + 1);
      boolean inAsset = above.contains(".") && !above.contains(":");
      path = above.isEmpty() ? name : above + (inAsset ? ":" : ".") + name;
      if (path.length() > 2 * MAX_NAME) {
        throw new Malformed("an object's path is longer than Unreal allows");
      }
      paths.put(ref, path);
    }
    return path;
  }

  private String spelledSoftPath(Bytes in) {
    if (versions.ue4() < 514) {
      return in.string();
    }
    String path = name(in);
    String asset = versions.ue5() >= 1007 ? name(in) : "None";
    String inner = versions.fortnite() >= 192 ? in.string(UTF_8) : in.string();
    return path.equals("None")
        ? ""
        : path + (asset.equals("None") ? "" : "." + asset) + (inner.isEmpty() ? "" : ":" + inner);
  }

  private Export export(Bytes in) {
    int ue4 = versions.ue4();
    int ue5 = versions.ue5();
    int classRef = in.i32();
    in.skip(ue4 >= 508 ? 8 : 4);
    int outer = in.i32();
    String name = name(in);
    boolean classDefault = (in.i32() & CLASS_DEFAULT) != 0;
    long size = ue4 >= 511 ? in.i64() : in.i32();
    long offset = ue4 >= 511 ? in.i64() : in.i32();
    // Flags, a GUID and what the loader of cooked games needs.
    in.skip(20 + (ue5 < 1005 ? 16 : 0) + (ue5 >= 1006 ? 4 : 0) + (ue4 >= 485 ? 4 : 0));
    in.skip((ue5 >= 1003 ? 4 : 0) + (ue4 >= 507 ? 20 : 0) + (ue5 >= 1010 ? 16 : 0));
    return new Export(exports.size() + 1, name, classRef, outer, classDefault, offset, size);
  }
}
