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
    for (int at = next; at < file.limit() - 6; at++) {
      int header = file.getShort(at) & 0xFFFF;
      if ((header & 0x8F20) == 0x0800
          && header % 31 == 0
          && (at < 4 || file.getInt(at - 4) != IDAT)
          && mayStart(at, header)) {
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

  /** A small window is rare, so such a header counts only after a PNG's NUL or a PDF's line end. */
  private boolean mayStart(int at, int header) {
    return header >> 8 == 0x78
        || (at > 0
            && (file.get(at - 1) == '\n'
                || file.get(at - 1) == '\r'
                || (file.get(at - 1) == 0 && file.get(1) == 'P')));
  }
}
