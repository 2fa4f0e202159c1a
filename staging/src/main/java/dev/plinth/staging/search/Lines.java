package dev.plinth.staging.search;

/** Counts the lines that pass through a window, and only as far as someone asks. */
final class Lines {
  private static final long ONES = 0x0101010101010101L;
  private static final long LOW_BITS = ONES * 0x7F;

  private final byte[] window;
  private final Encoding encoding;
  private int counted;
  private boolean afterReturn;

  /** 0 for a binary. */
  private long line;

  /** The window holds the start of the content. */
  Lines(byte[] window, int filled) {
    this.window = window;
    int mark = filled < 2 ? 0 : (window[0] & 0xFF) << 8 | (window[1] & 0xFF);
    encoding =
        mark == 0xFFFE ? Encoding.UTF_16LE : mark == 0xFEFF ? Encoding.UTF_16BE : Encoding.UTF_8;
    line = encoding == Encoding.UTF_8 && holdsNul(filled) ? 0 : 1;
  }

  boolean isBinary() {
    return line == 0;
  }

  /** The line of a position in the window, or 0 in a binary. Positions must not go back. */
  long at(int position) {
    int low = encoding == Encoding.UTF_16BE ? 1 : 0;
    while (line > 0 && counted < position) {
      if (encoding.width == 1 && counted + Long.BYTES <= position) {
        long eight = TermSearch.eight(window, counted);
        long returns = marks(eight, '\r');
        long feeds = marks(eight, '\n') & ~(returns << 8 | (afterReturn ? 1 : 0));
        // The product's top byte is the sum of all eight.
        line += ((returns | feeds) * ONES) >>> 56;
        afterReturn = returns >>> 56 != 0;
        counted += Long.BYTES;
        continue;
      }
      int unit = window[counted + low];
      boolean narrow = encoding.width == 1 || window[counted + 1 - low] == 0;
      if (narrow && (unit == '\r' || (unit == '\n' && !afterReturn))) {
        line++;
      }
      afterReturn = narrow && unit == '\r';
      counted += encoding.width;
    }
    return line;
  }

  /** Counts up to a position, before some bytes leave the front of the window. */
  void slide(int position, int dropped) {
    if (at(position) > 0) {
      counted -= dropped;
    }
  }

  /** A 1 in each of eight bytes that is this character. */
  private static long marks(long eight, char wanted) {
    long other = eight ^ (ONES * wanted);
    return (~(((other & LOW_BITS) + LOW_BITS) | other) >>> 7) & ONES;
  }

  private boolean holdsNul(int filled) {
    int i = 0;
    for (; i <= filled - Long.BYTES; i += Long.BYTES) {
      long eight = TermSearch.eight(window, i);
      // Only a zero byte borrows its top bit.
      if (((eight - ONES) & ~eight & ~LOW_BITS) != 0) {
        return true;
      }
    }
    for (; i < filled; i++) {
      if (window[i] == 0) {
        return true;
      }
    }
    return false;
  }
}
