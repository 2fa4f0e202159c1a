package dev.plinth.hal;

import java.lang.foreign.MemorySegment;

/** A window that is only memory: it shows nothing and has no input. */
public class OffscreenWindow implements Window {
  private final BackBuffer buffer;

  /** Draws on the Java heap. */
  public OffscreenWindow(PlatformDisplay.Mode mode) {
    this(BackBuffer.over(new int[mode.width() * mode.height()], mode.width()));
  }

  /**
   * Draws in a buffer that stays the caller's to free, such as a {@link MemorySegment} of pages.
   */
  protected OffscreenWindow(BackBuffer buffer) {
    this.buffer = buffer;
  }

  @Override
  public void poll(InputEvents into) {}

  @Override
  public BackBuffer buffer() {
    return buffer;
  }

  @Override
  public void present() {}

  @Override
  public void setFullScreen(boolean fullScreen) {}

  @Override
  public boolean isOnScreen() {
    return false;
  }

  @Override
  public boolean isCloseRequested() {
    return false;
  }

  @Override
  public void close() {}
}
