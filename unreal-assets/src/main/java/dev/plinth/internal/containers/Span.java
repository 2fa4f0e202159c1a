package dev.plinth.internal.containers;

import dev.plinth.internal.binary.Malformed;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** Some bytes of a file. Reading moves no position, so any thread may. */
record Span(FileChannel file, long offset, long length) {
  /** The most bytes in a table, which is read whole. */
  static final int MAX_TABLE = 256 << 20;

  private static final int PIECE = 1 << 20;

  static Span of(FileChannel file) throws IOException {
    return new Span(file, 0, file.size());
  }

  /** A part of it, counted from its start. */
  Span part(long from, long count) {
    if (from < 0 || count < 0 || count > length - from) {
      throw new Malformed("a part lies outside the file");
    }
    return new Span(file, offset + from, count);
  }

  byte[] table() throws IOException {
    if (length > MAX_TABLE) {
      throw new Refusal("it has a table of more than 256 MiB");
    }
    byte[] bytes = new byte[(int) length];
    read(0, bytes, 0, bytes.length);
    return bytes;
  }

  /** Fills a range of an array from a position in it. */
  void read(long from, byte[] into, int at, int count) throws IOException {
    for (int done = 0; done < count; ) {
      // The JDK reads through a native buffer of the same size, and keeps it.
      ByteBuffer piece = ByteBuffer.wrap(into, at + done, Math.min(PIECE, count - done));
      int got = file.read(piece, offset + from + done);
      if (got < 0) {
        throw Refusal.damaged("the file ends too soon");
      }
      done += got;
    }
  }
}
