package dev.plinth.sdl;

import static org.lwjgl.sdl.SDLInit.SDL_INIT_VIDEO;

import dev.plinth.hal.PlatformContext;
import dev.plinth.hal.PlatformDisplay;
import dev.plinth.hal.StandIn;
import dev.plinth.hal.Window;
import java.io.IOException;

/** Resizable windows whose back buffer is the very memory that the window system shows. */
public class SdlDisplay implements PlatformDisplay {
  private final StandIn standIn;

  /** Loads no native code until a window is opened. */
  public SdlDisplay(PlatformContext context) {
    Natives.locate(context.engine().directories());
    standIn = new StandIn(context);
  }

  @Override
  public Window open(Mode mode) {
    try {
      return Sdl.open(SDL_INIT_VIDEO, () -> new SdlWindow(mode));
    } catch (IOException e) {
      return standIn.window(mode, e);
    }
  }
}
