package dev.plinth.samples.bricks;

import dev.plinth.hal.BackBuffer;

/** Draws in the court's units, on a buffer of any size. */
final class Canvas {
  private BackBuffer buffer = BackBuffer.over(new int[1], 1);
  private float scaleX;
  private float scaleY;

  void on(BackBuffer target) {
    buffer = target;
    scaleX = target.width() / (float) Court.WIDTH;
    scaleY = target.height() / (float) Court.HEIGHT;
  }

  void box(float x, float y, float width, float height, int color) {
    int left = Math.round(x * scaleX);
    int top = Math.round(y * scaleY);
    int right = Math.round((x + width) * scaleX);
    int bottom = Math.round((y + height) * scaleY);
    buffer.fill(left, top, right - left, bottom - top, color);
  }

  /** A box about a centre, with its corners cut. */
  void rounded(float x, float y, float width, float height, float corner, int color) {
    box(x - width / 2 + corner, y - height / 2, width - 2 * corner, height, color);
    box(x - width / 2, y - height / 2 + corner, width, height - 2 * corner, color);
  }

  /** A colour between two others, where 0 is the first and 1 the second. */
  static int blend(int from, int to, float share) {
    int color = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int start = (from >> shift) & 0xFF;
      color |= Math.round(start + (((to >> shift) & 0xFF) - start) * share) << shift;
    }
    return color;
  }
}
