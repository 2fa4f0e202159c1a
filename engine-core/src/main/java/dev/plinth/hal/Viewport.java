package dev.plinth.hal;

/** Where the picture lies in a window whose shape may differ from that of its mode. */
public record Viewport(int x, int y, int width, int height) {
  /** The largest centred rectangle of the mode's shape in a window of this size. */
  public static Viewport fit(PlatformDisplay.Mode mode, int outerWidth, int outerHeight) {
    int width = within((long) outerHeight * mode.width() / mode.height(), outerWidth);
    int height = within((long) outerWidth * mode.height() / mode.width(), outerHeight);
    return new Viewport((outerWidth - width) / 2, (outerHeight - height) / 2, width, height);
  }

  /** This part of a window's pixels, in the same memory. */
  public BackBuffer of(BackBuffer whole) {
    long start = (long) y * whole.pitch() + 4L * x;
    return new BackBuffer(whole.memory().asSlice(start), width, height, whole.pitch());
  }

  /** Reports a place in the window as {@link Key#PointerX} and {@link Key#PointerY}. */
  public void point(float windowX, float windowY, InputEvents into) {
    into.add(Key.PointerX, Math.clamp((windowX - x) / width, 0, 1));
    into.add(Key.PointerY, Math.clamp((windowY - y) / height, 0, 1));
  }

  private static int within(long length, int most) {
    return Math.clamp(length, 1, Math.max(1, most));
  }
}
