package dev.plinth.internal.assets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plinth.PlinthException;
import dev.plinth.internal.binary.Bytes;
import dev.plinth.internal.binary.Malformed;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * An asset that the editor saved, from Unreal 4.8 to 5.7. Opening it reads its tables, and each
 * object is read when it is asked for, so a large map takes little memory. For one thread.
 *
 * <p>Every failure is a {@link PlinthException} that names no file, with a code that starts with
 * {@code asset-}.
 */
public final class Asset {
  /** The most bytes in an asset's tables, and in one object that is read. */
  public static final int MAX_PART = 64 << 20;

  /** A file's bytes, wherever they lie. */
  public interface Source {
    /** Exactly the bytes of a range that lies within the file. */
    byte[] read(long offset, int length);
  }

  private static final int SUMMARY_ROOM = 8192;
  private static final String LFS_POINTER = "version https://git-lfs";

  private final Source source;
  private final Tables tables;

  private Asset(Source source, Tables tables) {
    this.source = source;
    this.tables = tables;
  }

  /** Whether a file has the suffix of an asset or a map, in any case. */
  public static boolean isNamed(String file) {
    String name = file.toLowerCase(Locale.ROOT);
    return name.endsWith(".uasset") || name.endsWith(".umap");
  }

  /** Whether bytes start as an asset does. */
  public static boolean starts(byte[] head) {
    return head.length >= 4 && new Bytes(head).i32() == Summary.MAGIC;
  }

  public static Asset of(byte[] file) {
    return of((at, length) -> Arrays.copyOfRange(file, (int) at, (int) at + length), file.length);
  }

  public static Asset of(Source source, long size) {
    byte[] head = source.read(0, (int) Math.min(size, SUMMARY_ROOM));
    if (!starts(head)) {
      throw notAnAsset(head);
    }
    try {
      Summary summary = summary(head, size);
      if (summary.headerSize() > size) {
        throw cutOff(size, summary.headerSize());
      }
      Tables tables = new Tables(summary, new Bytes(part(source, 0, summary.headerSize())));
      long total = 0;
      for (Export export : tables.exports) {
        String _ = tables.objectName(export.classRef());
        if (export.offset() < 0 || export.size() < 0 || export.offset() + export.size() < 0) {
          throw new Malformed("an object has no valid place");
        } else if (export.offset() + export.size() > size) {
          throw cutOff(size, export.offset() + export.size());
        }
        total += export.size();
      }
      if (total > size) {
        throw new Malformed("its objects overlap");
      }
      return new Asset(source, tables);
    } catch (Malformed e) {
      throw damaged(e);
    }
  }

  public Versions versions() {
    return tables.versions;
  }

  /** Every name that it uses: of classes, functions, variables, other assets and much else. */
  public List<String> names() {
    return Collections.unmodifiableList(tables.names);
  }

  public List<Export> exports() {
    return Collections.unmodifiableList(tables.exports);
  }

  /** The classes, enums, structs and other assets that it needs: each one's class, by its path. */
  public Map<String, String> imports() {
    try {
      return tables.importedAssets();
    } catch (Malformed e) {
      throw damaged(e);
    }
  }

  /** The export that a value refers to, if it refers to one. */
  public Optional<Export> export(Value reference) {
    return reference.ref() > 0
        ? Optional.of(tables.exports.get(reference.ref() - 1))
        : Optional.empty();
  }

  /** The name of an export's class, without its package. */
  public String className(Export export) {
    return tables.objectName(export.classRef());
  }

  /**
   * Whether a path leads into the asset that it was read from, whose own package has no name there.
   */
  public static boolean isOwn(String path) {
    return path.startsWith(Tables.OWN_PACKAGE + ".");
  }

  /** The path of an export's class. */
  public String classPath(Export export) {
    try {
      return tables.reference(export.classRef()).text();
    } catch (Malformed e) {
      throw damaged(e);
    }
  }

  public AssetObject read(Export export) {
    return read(export, Map.of());
  }

  /** Reads an export with the types of some properties, which before 5.4 a file gives in part. */
  public AssetObject read(Export export, Map<String, PropertyType> declared) {
    try {
      return new AssetObject(
          tables, new Bytes(part(source, export.offset(), export.size())), declared);
    } catch (Malformed e) {
      throw damaged(e);
    }
  }

  static PlinthException damaged(Malformed cause) {
    return new PlinthException(
        "asset-damaged",
        "the asset is damaged, or in a form that Plinth does not know: " + cause.getMessage(),
        "");
  }

  private static Summary summary(byte[] head, long size) {
    try {
      return Summary.read(new Bytes(head).from(4));
    } catch (Malformed e) {
      throw size < SUMMARY_ROOM ? cutOff(size, size + 1) : damaged(e);
    }
  }

  private static byte[] part(Source source, long offset, long length) {
    if (length < 0) {
      throw new Malformed("a size is below zero");
    } else if (length > MAX_PART) {
      throw new PlinthException("asset-limit", "a part of the asset is larger than 64 MiB", "");
    }
    return source.read(offset, (int) length);
  }

  private static PlinthException cutOff(long size, long needed) {
    return new PlinthException(
        "asset-cut",
        "the asset is cut off: it has " + size + " bytes, and needs at least " + needed,
        "fetch or save it again");
  }

  private static PlinthException notAnAsset(byte[] head) {
    String start = new String(head, 0, Math.min(head.length, 64), ISO_8859_1);
    if (start.contains(LFS_POINTER)) {
      return new PlinthException(
          "asset-lfs-pointer", "the file is a Git LFS pointer, not the asset", "run git lfs pull");
    }

    return head.length < 4
        ? cutOff(head.length, 4)
        : new PlinthException(
            "asset-format",
            "the file does not start as the editor's assets do",
            "if it came from a packaged game, it is cooked and has no graphs");
  }
}
