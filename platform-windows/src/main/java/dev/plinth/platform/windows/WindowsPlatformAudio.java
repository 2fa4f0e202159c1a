package dev.plinth.platform.windows;

import dev.plinth.hal.PlatformContext;
import dev.plinth.sdl.SdlAudio;

/** Sound, through SDL. */
public final class WindowsPlatformAudio extends SdlAudio {
  public WindowsPlatformAudio(PlatformContext context) {
    super(context);
  }
}
