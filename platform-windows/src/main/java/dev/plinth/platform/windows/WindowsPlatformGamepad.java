package dev.plinth.platform.windows;

import dev.plinth.hal.PlatformContext;
import dev.plinth.sdl.SdlGamepad;

/** Gamepads, through SDL. */
public final class WindowsPlatformGamepad extends SdlGamepad {
  public WindowsPlatformGamepad(PlatformContext context) {
    super(context);
  }
}
