package dev.plinth.ini;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Skips ordinary text, eight characters at a time. Searching for each special character in turn
 * costs more than all the rest of a load.
 */
final class Marks {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101010101010101L;
  private static final long TOPS = ONES << 7;
  private static final int WINDOW = 8192;

  private final String text;

  /** The low byte of each character from {@code base} on. Zeros follow the text's last. */
  private final byte[] low;

  private int base;

  Marks(String text) {
    this.text = text;
    low = new byte[Math.min(WINDOW, text.length() + 1) + Long.BYTES + 1];
    slide(0);
  }

  /**
   * The next offset that may hold a line break, a NUL, a brace, a bar or {@code //}, or else the
   * text's length. It also stops at tabs and outside ASCII, so the caller must look.
   *
   * @param from no less than in the call before
   */
  int next(int from) {
    int end = low.length - Long.BYTES - 1;
    for (int at = from - base; ; at = 0) {
      for (; at < end; at += Long.BYTES) {
        long word = (long) WORDS.get(low, at);
        long slashes = (word ^ (ONES * '/')) | ((long) WORDS.get(low, at + 1) ^ (ONES * '/'));
        long found =
            ((word - ONES * ('\r' + 1)) | (word + ONES * (0x80 - '{')) | (slashes - ONES)) & TOPS;
        if (found != 0) {
          return base + at + (Long.numberOfTrailingZeros(found) >>> 3);
        }
      }
      slide(base + at);
    }
  }

  @SuppressWarnings("deprecation") // It drops the high bytes, and here that keeps the offsets.
  private void slide(int to) {
    base = to;
    int count = Math.min(low.length, text.length() - to);
    text.getBytes(to, to + count, low, 0);
    Arrays.fill(low, count, low.length, (byte) 0);
  }
}
