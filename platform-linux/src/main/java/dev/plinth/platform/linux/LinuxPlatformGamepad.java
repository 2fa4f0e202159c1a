package dev.plinth.platform.linux;

import dev.plinth.hal.PlatformContext;
import dev.plinth.sdl.SdlGamepad;

/** Gamepads, through SDL. */
public final class LinuxPlatformGamepad extends SdlGamepad {
  public LinuxPlatformGamepad(PlatformContext context) {
    super(context);
  }
}
