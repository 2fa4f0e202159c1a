package dev.plinth.sdl;

import static org.lwjgl.sdl.SDLInit.SDL_INIT_GAMEPAD;

import dev.plinth.hal.PlatformContext;
import dev.plinth.hal.PlatformGamepad;
import java.io.IOException;

/** Every gamepad that SDL knows, in one layout. */
public class SdlGamepad implements PlatformGamepad {
  /** Loads no native code until the pads are opened. */
  public SdlGamepad(PlatformContext context) {
    Natives.locate(context.engine().directories());
  }

  @Override
  public Pads open() throws IOException {
    return Sdl.open(SDL_INIT_GAMEPAD, SdlPads::new);
  }
}
