package dev.plinth.staging.secrets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * A text file with one char for each code unit, so that lines can be taken out and no other byte
 * changes.
 */
public final class RawText {
  private final byte[] bytes;
  private final int mark;
  private final @Nullable ByteOrder wide;

  public RawText(byte[] bytes) {
    this.bytes = bytes;
    String start = new String(bytes, 0, Math.min(3, bytes.length), ISO_8859_1);
    boolean even = bytes.length % 2 == 0;
    wide =
        even && start.startsWith("\u00FF\u00FE")
            ? ByteOrder.LITTLE_ENDIAN
            : even && start.startsWith("\u00FE\u00FF") ? ByteOrder.BIG_ENDIAN : null;
    mark = wide != null ? 2 : start.equals("\u00EF\u00BB\u00BF") ? 3 : 0;
  }

  /** What follows the byte order mark. */
  public String text() {
    return wide == null
        ? new String(bytes, mark, bytes.length - mark, ISO_8859_1)
        : ByteBuffer.wrap(bytes, mark, bytes.length - mark).order(wide).asCharBuffer().toString();
  }

  /** The text that some units stand for. */
  public String decode(String units) {
    return wide == null ? new String(units.getBytes(ISO_8859_1), UTF_8) : units;
  }

  /** The file with other units after the same mark. */
  public byte[] encode(String units) {
    ByteBuffer out =
        ByteBuffer.allocate(mark + units.length() * (wide == null ? 1 : 2)).put(bytes, 0, mark);
    if (wide == null) {
      out.put(units.getBytes(ISO_8859_1));
    } else {
      out.order(wide).asCharBuffer().put(units);
    }
    return out.array();
  }
}
