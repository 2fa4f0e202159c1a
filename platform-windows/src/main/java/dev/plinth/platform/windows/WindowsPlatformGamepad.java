package dev.plinth.platform.windows;

import dev.plinth.hal.PlatformContext;
import dev.plinth.sdl.SdlGamepad;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;

/** Gamepads, through SDL. */
public final class WindowsPlatformGamepad extends SdlGamepad {
  public WindowsPlatformGamepad(PlatformContext context) {
    super(context);
    keepLoaded("xinput1_4");
  }

  /**
   * SDL unloads it with the last pad, while a thread that Wine's version starts still runs in it.
   */
  private static void keepLoaded(String library) {
    try {
      var _ = SymbolLookup.libraryLookup(library, Arena.global());
    } catch (IllegalArgumentException expected) {
      // Where there is no such library, SDL does not load it either.
    }
  }
}
