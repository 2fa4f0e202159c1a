package dev.plinth.staging.audit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plinth.staging.audit.Finding.Where;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** Opens archives within a budget, and hands what is in them back to the inspection. */
final class Archives {
  /** An archive of this many bytes is worth sharing among the cores. */
  static final long LARGE = 8 << 20;

  private static final int XZ_MEMORY_KIB = 100 << 10;

  private final Inspection inspection;
  private final Containers containers;
  private final Path scratch;

  Archives(Inspection inspection, Containers containers, Path scratch) {
    this.containers = containers;
    this.inspection = inspection;
    this.scratch = scratch;
  }

  /** Reads an archive from its file or, if it has none, from the stream, which stays open. */
  void open(Format format, InputStream in, @Nullable Path file, ContentPath place, Budget budget)
      throws IOException {
    InputStream shielded = CloseShieldInputStream.wrap(in);
    if (format == Format.TAR) {
      tar(shielded, place, budget);
    } else if (format == Format.GZIP || format == Format.BZIP2 || format == Format.XZ) {
      decompress(format, shielded, place, budget);
    } else if (file != null) {
      seekable(format, file, place, budget);
    } else {
      // A zip's or a pak's directory is at its end, and compressed parts are found by trying.
      try (Copies copies = new Copies(scratch)) {
        Path copy = copies.of(in);
        if (format == Format.PARTLY_PACKED) {
          try (InputStream again = Files.newInputStream(copy)) {
            inspection.uncounted(again, copy, place, budget);
          }
        } else {
          seekable(format, copy, place, budget);
        }
      }
    }
  }

  private void seekable(Format format, Path file, ContentPath place, Budget budget)
      throws IOException {
    if (format == Format.PAK) {
      containers.pak(file, place, budget);
    } else {
      zip(format, file, place, budget);
    }
  }

  private void zip(Format format, Path file, ContentPath place, Budget budget) throws IOException {
    if (format == Format.PREFIXED_ZIP) {
      try (InputStream in = Files.newInputStream(file)) {
        inspection.raw(in, Where.CONTENT, place);
      }
    }
    // Any bytes are a name in Latin-1. Entries that are marked as UTF-8 are still read so.
    try (ZipFile zip = new ZipFile(file.toFile(), ISO_8859_1);
        Members members = containers.members(budget)) {
      budget.spendEntries(zip.size());
      List<? extends ZipEntry> entries = zip.stream().toList();
      for (ZipEntry entry : entries) {
        budget.spendBytes(entry.getSize());
      }
      inspection.text(zip.getComment(), Where.METADATA, place);
      // A ZipFile tells apart entries of one name only while it is read in order.
      boolean share =
          Files.size(file) > LARGE
              && entries.stream().map(ZipEntry::getName).distinct().count() == entries.size();
      (share ? entries.parallelStream() : zip.stream())
          .forEach(entry -> entry(zip, entry, place.entry(entry.getName()), members));
      members.finish();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private void entry(ZipFile zip, ZipEntry entry, ContentPath place, Members members) {
    inspection.name(entry.getName(), place);
    inspection.text(entry.getComment(), Where.METADATA, place);
    if (entry.isDirectory() && entry.getSize() == 0) {
      return;
    }
    try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
      Meter metered =
          new Meter(
              in,
              (_, total) -> {
                if (total > entry.getSize()) {
                  throw new ZipException("it is larger than its archive says");
                }
              });
      members.read(metered, entry.getSize(), place);
      if (in.getChecksum().getValue() != entry.getCrc()) {
        throw new ZipException("its checksum is wrong");
      }
    } catch (Budget.Exceeded e) {
      throw new UncheckedIOException(e);
    } catch (IOException e) {
      inspection.unreadable(place, e);
    }
  }

  private void tar(InputStream in, ContentPath place, Budget budget) throws IOException {
    try (TarArchiveInputStream tar = new WholeTar(in);
        Members members = containers.members(budget)) {
      for (TarArchiveEntry entry; (entry = tar.getNextEntry()) != null; ) {
        budget.spendEntries(1);
        budget.expect(entry.getRealSize());
        budget.spendBytes(entry.isSparse() ? entry.getRealSize() : 0);
        if (!entry.isCheckSumOK()) {
          throw new IOException("a header's checksum is wrong");
        }
        ContentPath inside = place.entry(entry.getName());
        inspection.name(entry.getName(), inside);
        List<?> metadata =
            List.of(
                entry.getLinkName(),
                entry.getUserName(),
                entry.getGroupName(),
                entry.getExtraPaxHeaders());
        inspection.text(metadata.toString(), Where.METADATA, inside);
        if (entry.getRealSize() > 0) {
          members.read(CloseShieldInputStream.wrap(tar), entry.getRealSize(), inside);
        }
      }
      members.finish();
      // Two archives may have been joined, and the first one's end hides the second.
      inspection.raw(in, Where.CONTENT, place);
    }
  }

  private void decompress(Format format, InputStream packed, ContentPath place, Budget budget)
      throws IOException {
    BufferedInputStream buffered = new BufferedInputStream(packed, 64 << 10);
    try (InputStream in =
        switch (format) {
          case GZIP ->
              new GzipMembers(
                  buffered,
                  header -> {
                    inspection.text(header.getFileName(), Where.METADATA, place);
                    inspection.text(header.getComment(), Where.METADATA, place);
                  });
          case BZIP2 -> new BZip2CompressorInputStream(buffered, true);
          default ->
              XZCompressorInputStream.builder()
                  .setInputStream(buffered)
                  .setDecompressConcatenated(true)
                  .setMemoryLimitKiB(XZ_MEMORY_KIB)
                  .get();
        }) {
      Meter metered = new Meter(in, (count, _) -> budget.spendBytes(count));
      inspection.content(metered, null, place.decompressed(), budget);
      if (format == Format.GZIP && buffered.available() > 0) {
        // What follows the padding is no member, and may be anything.
        inspection.content(buffered, null, place.decompressed(), budget);
      }
    }
  }
}
