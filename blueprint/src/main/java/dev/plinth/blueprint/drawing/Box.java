package dev.plinth.blueprint.drawing;

/** A rectangle. */
record Box(int x, int y, int width, int height) {
  int right() {
    return x + width;
  }

  int bottom() {
    return y + height;
  }

  Box grown(int margin) {
    return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  }

  Box union(Box other) {
    int left = Math.min(x, other.x);
    int top = Math.min(y, other.y);
    return new Box(
        left,
        top,
        Math.max(right(), other.right()) - left,
        Math.max(bottom(), other.bottom()) - top);
  }

  /** What both cover. Its width or its height is not positive if they lie apart. */
  Box shared(Box other) {
    int left = Math.max(x, other.x);
    int top = Math.max(y, other.y);
    return new Box(
        left,
        top,
        Math.min(right(), other.right()) - left,
        Math.min(bottom(), other.bottom()) - top);
  }

  /** As SVG's {@code viewBox} has it. */
  @Override
  public String toString() {
    return x + " " + y + " " + width + " " + height;
  }
}
