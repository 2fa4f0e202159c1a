package dev.plinth.staging.audit;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The members of a gzip file as one stream. It ends where no member follows, and leaves the rest
 * unread.
 */
final class GzipMembers extends InputStream {
  private final BufferedInputStream file;
  private final Consumer<GzipParameters> headers;
  private @Nullable InputStream member;

  GzipMembers(BufferedInputStream file, Consumer<GzipParameters> headers) {
    this.file = file;
    this.headers = headers;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return readNBytes(one, 0, 1) == 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] into, int at, int length) throws IOException {
    while (true) {
      int count = member == null ? -1 : member.read(into, at, length);
      if (count >= 0) {
        return count;
      }
      close();
      int first;
      do {
        file.mark(2);
        first = file.read();
      } while (first == 0);
      boolean follows = first == 0x1F && file.read() == 0x8B;
      file.reset();
      if (!follows) {
        return -1;
      }
      GzipCompressorInputStream next =
          new GzipCompressorInputStream(CloseShieldInputStream.wrap(file));
      headers.accept(next.getMetaData());
      member = next;
    }
  }

  @Override
  public void close() throws IOException {
    if (member != null) {
      member.close();
      member = null;
    }
  }
}
