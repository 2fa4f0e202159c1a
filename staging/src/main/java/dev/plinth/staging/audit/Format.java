package dev.plinth.staging.audit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plinth.internal.containers.IoStore;
import dev.plinth.internal.containers.Pak;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a file is, as far as reading it goes. Its first bytes count for more than its name. */
enum Format {
  PLAIN(""),
  /** A class file, all of whose text is plain. */
  CLASS(""),
  /** A PNG, a PDF or an Unreal asset, which may have compressed parts. */
  PARTLY_PACKED(""),
  ZIP(""),
  /** A zip by its name, with something else in front, such as a script. */
  PREFIXED_ZIP(""),
  TAR(""),
  GZIP(""),
  BZIP2(""),
  XZ(""),
  PAK(""),
  /** One whose name does not lead to its other half. */
  IO_STORE("it is a .utoc or a .ucas, but compressed or under another name"),
  FOREIGN("it is an archive of a kind that the audit cannot open"),
  GIT_OBJECT("it is a git object outside a repository that can be opened"),
  LFS_POINTER("it stands for a Git LFS object that is not here");

  private static final int START = 262;
  private static final List<String> ZIPS =
      List.of("zip", "jar", "war", "aar", "apk", "ipa", "jmod");
  private static final List<String> PACKED = List.of("gz", "tgz", "bz2", "xz", "br", "lzma", "dmg");
  private static final List<String> PARTLY_PACKED_STARTS =
      List.of("\u0089PNG", "%PDF-", "\u00C1\u0083*\u009E");
  private static final List<String> FOREIGN_STARTS =
      List.of(
          "7z\u00BC\u00AF",
          "Rar!\u001A",
          "(\u00B5/\u00FD",
          "\u0004\"M\u0018",
          "MSCF\0\0",
          "LZIP\1",
          "hsqs",
          "xar!\0",
          "!<arch>\ndebian",
          "\u00ED\u00AB\u00EE\u00DB",
          "# v2 git bundle",
          "# v3 git bundle");
  private static final Pattern LOOSE_OBJECT = Pattern.compile("objects/[0-9a-f]{2}/[0-9a-f]{38,}$");
  private static final Pattern COMPRESSED_CONTAINER =
      Pattern.compile("(?i)(\\.pak|\\.ucas)\\.(gz|bz2|xz)$");

  /** Why such content cannot be read, or empty if it can. */
  final String obstacle;

  Format(String obstacle) {
    this.obstacle = obstacle;
  }

  static Format of(ContentPath place, ByteBuffer content) {
    if (!place.unpacked()) {
      return of(place.path(), content);
    }
    // Unreal's containers have no start to be told by.
    Matcher inner = COMPRESSED_CONTAINER.matcher(place.path());
    return of(inner.find() ? inner.group(1) : "", content);
  }

  static Format of(String path, ByteBuffer content) {
    byte[] first = new byte[Math.min(START, content.limit())];
    content.get(0, first);
    String start = new String(first, ISO_8859_1);
    String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    if (start.startsWith("\u00CA\u00FE\u00BA\u00BE")) {
      // Most entries are class files, and are spared the other tests.
      return CLASS;
    } else if (start.startsWith("\0\5\26\7")) {
      // Finder's notes on a file have that file's extension.
      return PLAIN;
    } else if (start.startsWith(IoStore.MAGIC) || extension.equals("ucas")) {
      return IO_STORE;
    } else if (PARTLY_PACKED_STARTS.stream().anyMatch(start::startsWith)
        || List.of("uexp", "ubulk").contains(extension)) {
      return PARTLY_PACKED;
    } else if (start.startsWith("PK\3\4") || start.startsWith("PK\5\6")) {
      return ZIP;
    } else if (start.startsWith("\u001F\u008B\b")) {
      return GZIP;
    } else if (start.startsWith("BZh") && start.startsWith("1AY&SY", 4)) {
      return BZIP2;
    } else if (start.startsWith("\u00FD7zXZ\0")) {
      return XZ;
    } else if (start.startsWith("version https://git-lfs.")) {
      return LFS_POINTER;
    } else if (start.startsWith("PACK\0\0\0")
        || (start.startsWith("x") && LOOSE_OBJECT.matcher(path).find())) {
      return GIT_OBJECT;
    } else if ((start.startsWith("ustar", 257) && start.contains("\0"))
        || extension.equals("tar")) {
      return TAR;
    } else if (ZIPS.contains(extension)) {
      return PREFIXED_ZIP;
    } else if (extension.equals("pak")) {
      return PAK;
    }
    return PACKED.contains(extension) || FOREIGN_STARTS.stream().anyMatch(start::startsWith)
        ? FOREIGN
        : PLAIN;
  }

  /** A zip or a pak is told by its end, so one may hide behind any start and any name. */
  static Format byEnd(ByteBuffer content) {
    int record = content.limit() - 22;
    if (record >= 0 && content.getInt(record) == 0x504B0506 && content.getShort(record + 20) == 0) {
      return ZIP;
    }
    return Pak.ends(content) ? PAK : PLAIN;
  }
}
