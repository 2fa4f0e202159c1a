package dev.plinth.platform.linux;

import dev.plinth.hal.PlatformContext;
import dev.plinth.sdl.SdlAudio;

/** Sound, through SDL. */
public final class LinuxPlatformAudio extends SdlAudio {
  public LinuxPlatformAudio(PlatformContext context) {
    super(context);
  }
}
