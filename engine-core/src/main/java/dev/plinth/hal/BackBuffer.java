package dev.plinth.hal;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.Objects;

/**
 * Pixels to draw in, top row first. Each is an {@code int} of the form {@code 0xRRGGBB}, whose top
 * byte is ignored. No method that draws allocates.
 *
 * @param pitch the bytes from the start of one row to the next, which may exceed {@code 4 * width}
 */
public record BackBuffer(MemorySegment memory, int width, int height, int pitch) {
  public BackBuffer {
    if (width < 1 || height < 1 || pitch < 4L * width || pitch % 4 != 0) {
      throw new IllegalArgumentException(
          "a buffer of " + width + "x" + height + " cannot have a pitch of " + pitch);
    }
    memory = memory.asSlice(0, (height - 1L) * pitch + 4L * width);
  }

  /** A buffer over an array of whole rows. */
  public static BackBuffer over(int[] pixels, int width) {
    return new BackBuffer(MemorySegment.ofArray(pixels), width, pixels.length / width, 4 * width);
  }

  /** The colour of a pixel, with a top byte of zero. */
  public int get(int x, int y) {
    return memory.get(JAVA_INT_UNALIGNED, offset(x, y)) & 0xFFFFFF;
  }

  /**
   * Colours a pixel.
   *
   * @throws IndexOutOfBoundsException outside the buffer
   */
  public void set(int x, int y, int color) {
    memory.set(JAVA_INT_UNALIGNED, offset(x, y), color);
  }

  /** Colours as much of a rectangle as lies inside the buffer. */
  public void fill(int x, int y, int columns, int rows, int color) {
    int left = Math.max(x, 0);
    int top = Math.max(y, 0);
    int right = Math.clamp((long) x + columns, 0, width);
    int bottom = Math.clamp((long) y + rows, 0, height);
    if (left >= right || top >= bottom) {
      return;
    }
    for (int column = left; column < right; column++) {
      set(column, top, color);
    }
    long first = offset(left, top);
    for (int row = top + 1; row < bottom; row++) {
      MemorySegment.copy(memory, first, memory, offset(left, row), 4L * (right - left));
    }
  }

  /** A copy of the pixels, row after row with no gap. */
  public int[] pixels() {
    int[] pixels = new int[width * height];
    for (int y = 0; y < height; y++) {
      MemorySegment.copy(memory, JAVA_INT, offset(0, y), pixels, y * width, width);
    }
    return pixels;
  }

  private long offset(int x, int y) {
    return (long) Objects.checkIndex(y, height) * pitch + 4L * Objects.checkIndex(x, width);
  }
}
