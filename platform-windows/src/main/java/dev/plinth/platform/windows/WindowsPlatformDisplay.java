package dev.plinth.platform.windows;

import dev.plinth.hal.PlatformContext;
import dev.plinth.sdl.SdlDisplay;

/** The window, keyboard and mouse, through SDL. */
public final class WindowsPlatformDisplay extends SdlDisplay {
  public WindowsPlatformDisplay(PlatformContext context) {
    super(context);
  }
}
