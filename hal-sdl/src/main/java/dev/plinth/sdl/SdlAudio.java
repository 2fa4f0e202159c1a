package dev.plinth.sdl;

import static org.lwjgl.sdl.SDLInit.SDL_INIT_AUDIO;

import dev.plinth.hal.PlatformAudio;
import dev.plinth.hal.PlatformContext;
import dev.plinth.hal.Sound;
import dev.plinth.hal.StandIn;
import java.io.IOException;

/** Sound on the system's default output, which SDL follows when the user changes it. */
public class SdlAudio implements PlatformAudio {
  private final StandIn standIn;

  /** Loads no native code until an output is opened. */
  public SdlAudio(PlatformContext context) {
    Natives.locate(context.engine().directories());
    standIn = new StandIn(context);
  }

  @Override
  public Sound open() {
    try {
      return Sdl.open(SDL_INIT_AUDIO, SdlSound::new);
    } catch (IOException e) {
      return standIn.sound(e);
    }
  }
}
