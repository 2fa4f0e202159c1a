package dev.plinth.staging.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.PlinthException;
import dev.plinth.staging.search.Slashed;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** The archives that can be written. Their bytes depend on the files' names and contents alone. */
public enum ArchiveKind {
  ZIP("zip"),
  TAR_GZ("tar.gz");

  private static final LocalDateTime TIME = LocalDateTime.of(1980, 2, 1, 0, 0);
  private static final int BUFFER = 1 << 16;

  /** Without a dot. */
  public final String extension;

  private record Item(String name, long size, int mode) {}

  ArchiveKind(String extension) {
    this.extension = extension;
  }

  /** What the users of a JDK's system can open with nothing installed. */
  public static ArchiveKind usualFor(Jdk jdk) {
    return jdk.usesCmd() ? ZIP : TAR_GZ;
  }

  static ArchiveKind named(String extension) {
    return Stream.of(values())
        .filter(kind -> kind.extension.equalsIgnoreCase(extension))
        .findFirst()
        .orElseThrow(
            () ->
                new PlinthException(
                    "package-archive",
                    "the platform's descriptor has Archive=" + extension,
                    "write zip or tar.gz"));
  }

  /**
   * Packs a folder under a new name. The modes are given, since this machine may keep none.
   *
   * @param executable asked with the paths below the folder, but for those of a runtime
   * @param step told of each file
   */
  public void write(
      Path folder, String top, Predicate<String> executable, Path archive, Runnable step)
      throws IOException {
    SortedMap<String, Path> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(folder)) {
      all.forEach(file -> files.put(Slashed.of(folder.relativize(file)), file));
    }
    Predicate<String> program =
        path ->
            path.startsWith(Linker.FOLDER)
                ? path.matches(Linker.FOLDER + "(bin/[^/.]+|lib/(jspawnhelper|jexec))")
                : executable.test(path);
    if (this == ZIP) {
      try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(archive)) {
        put(zip, ArchiveKind::zipEntry, files, top, program, step);
      }
    } else {
      try (OutputStream file = Files.newOutputStream(archive);
          TarArchiveOutputStream tar =
              new TarArchiveOutputStream(
                  new BufferedOutputStream(new GZIPOutputStream(file, BUFFER), BUFFER),
                  UTF_8.name())) {
        tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
        tar.setBigNumberMode(TarArchiveOutputStream.BIGNUMBER_POSIX);
        tar.setAddPaxHeadersForNonAsciiNames(true);
        put(tar, ArchiveKind::tarEntry, files, top, program, step);
      }
    }
  }

  private static <E extends ArchiveEntry> void put(
      ArchiveOutputStream<E> out,
      Function<Item, E> entry,
      SortedMap<String, Path> files,
      String top,
      Predicate<String> executable,
      Runnable step)
      throws IOException {
    for (Map.Entry<String, Path> file : files.entrySet()) {
      String name = file.getKey().isEmpty() ? top : top + "/" + file.getKey();
      if (Files.isDirectory(file.getValue())) {
        out.putArchiveEntry(entry.apply(new Item(name + "/", 0, UnixStat.DIR_FLAG | 0755)));
      } else {
        int mode = UnixStat.FILE_FLAG | (executable.test(file.getKey()) ? 0755 : 0644);
        out.putArchiveEntry(entry.apply(new Item(name, Files.size(file.getValue()), mode)));
        Files.copy(file.getValue(), out);
        step.run();
      }
      out.closeArchiveEntry();
    }
  }

  /** A zip holds the time on the writer's clock, so that is what must be the same everywhere. */
  private static ZipArchiveEntry zipEntry(Item item) {
    ZipArchiveEntry entry = new ZipArchiveEntry(item.name);
    entry.setSize(item.size);
    entry.setUnixMode(item.mode);
    entry.setTime(TIME.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
    return entry;
  }

  private static TarArchiveEntry tarEntry(Item item) {
    TarArchiveEntry entry = new TarArchiveEntry(item.name);
    entry.setSize(item.size);
    entry.setMode(item.mode);
    entry.setNames("", "");
    entry.setModTime(TIME.toInstant(ZoneOffset.UTC).toEpochMilli());
    return entry;
  }
}
