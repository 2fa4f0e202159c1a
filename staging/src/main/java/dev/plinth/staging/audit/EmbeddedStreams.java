package dev.plinth.staging.audit;

import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/**
 * What the zlib streams inside a file inflate to, one after another. They are found by their
 * headers, since each format puts them elsewhere. A picture's pixels are passed over.
 */
final class EmbeddedStreams extends InputStream {
  private static final int IDAT = 0x49444154;
  private static final int BLOCK = 4096;

  private final ByteBuffer file;
  private final Inflater inflater = new Inflater();
  private final byte[] piece = new byte[16 << 10];
  private int pieceStart;
  private int pieceEnd;
  private int next;
  private @Nullable ByteBuffer stream;
  private boolean found;

  EmbeddedStreams(ByteBuffer file) {
    this.file = file;
  }

  /** Whether any stream was whole. */
  boolean foundAny() {
    return found;
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] into, int at, int length) {
    while (length > 0) {
      ByteBuffer current = stream != null ? stream : begin();
      if (current == null) {
        return -1;
      }
      try {
        int count = inflater.inflate(into, at, length);
        if (count > 0) {
          return count;
        } else if (inflater.finished()) {
          found = true;
          next = current.position();
        }
      } catch (DataFormatException noStream) {
        // The two bytes were there by chance, and the search goes on just after them.
      }
      stream = null;
      // Unreal cuts data into blocks of a round size, and a word may lie across two.
      if (inflater.getBytesWritten() % BLOCK != 0) {
        into[at] = '\n';
        return 1;
      }
    }
    return 0;
  }

  @Override
  public void close() {
    inflater.end();
  }

  private @Nullable ByteBuffer begin() {
    for (int at = header(next); at >= 0; at = header(at + 1)) {
      if ((at < 4 || file.getInt(at - 4) != IDAT) && mayStart(at)) {
        next = at + 1;
        stream = file.duplicate().position(at);
        inflater.reset();
        inflater.setInput(stream);
        return stream;
      }
    }
    next = file.limit();
    return null;
  }

  /** The first two bytes from a position that are a valid header, or -1. */
  private int header(int from) {
    byte[] bytes = piece;
    for (int at = from; at < file.limit() - 6; at = pieceEnd) {
      if (at < pieceStart || at >= pieceEnd) {
        // Without the optimising compiler, a mapped file is read many times slower than an array.
        pieceStart = at;
        pieceEnd = at + Math.min(bytes.length - 1, file.limit() - 6 - at);
        file.get(at, bytes, 0, pieceEnd - at + 1);
      }
      for (int i = at - pieceStart, end = pieceEnd - pieceStart; i < end; i++) {
        if ((bytes[i] & 0x8F) == 8
            && (bytes[i + 1] & 0x20) == 0
            && (bytes[i] << 8 | (bytes[i + 1] & 0xFF)) % 31 == 0) {
          return pieceStart + i;
        }
      }
    }
    return -1;
  }

  /** A small window is rare, so such a header counts only after a PNG's NUL or a PDF's line end. */
  private boolean mayStart(int at) {
    return file.get(at) == 0x78
        || (at > 0
            && (file.get(at - 1) == '\n'
                || file.get(at - 1) == '\r'
                || (file.get(at - 1) == 0 && file.get(1) == 'P')));
  }
}
