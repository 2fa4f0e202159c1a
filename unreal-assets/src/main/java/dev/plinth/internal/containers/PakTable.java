package dev.plinth.internal.containers;

import dev.plinth.internal.binary.Bytes;
import java.io.IOException;

/** Where one of a pak's indexes lies, and its hash. */
final class PakTable {
  private final Span extent;
  private final byte[] hash;

  private PakTable(Span extent, byte[] hash) {
    this.extent = extent;
    this.hash = hash;
  }

  static PakTable read(Bytes in, Span file) {
    return new PakTable(file.part(in.i64(), in.i64()), in.take(Checksum.SIZE));
  }

  Bytes load() throws IOException {
    byte[] bytes = extent.table();
    Checksum checksum = Checksum.sha1(hash);
    checksum.update(bytes, 0, bytes.length);
    checksum.verify("its index");
    return new Bytes(bytes);
  }

  /** The part of it that a reader has passed. Nothing accounts for the rest. */
  Span usedBy(Bytes in) {
    return extent.part(0, in.position());
  }
}
