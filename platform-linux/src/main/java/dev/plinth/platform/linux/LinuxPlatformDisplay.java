package dev.plinth.platform.linux;

import dev.plinth.hal.PlatformContext;
import dev.plinth.sdl.SdlDisplay;

/** The window, keyboard and mouse, through SDL. */
public final class LinuxPlatformDisplay extends SdlDisplay {
  public LinuxPlatformDisplay(PlatformContext context) {
    super(context);
  }
}
