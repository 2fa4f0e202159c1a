package dev.plinth.sdl;

import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_XRGB8888;
import static org.lwjgl.sdl.SDLSurface.*;
import static org.lwjgl.sdl.SDLVideo.*;

import dev.plinth.hal.BackBuffer;
import dev.plinth.hal.PlatformDisplay.Mode;
import dev.plinth.hal.Viewport;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.lwjgl.sdl.SDL_Surface;
import org.lwjgl.system.MemoryUtil;

/** A window's pixels at one size. They are made, shown and closed on SDL's thread. */
final class WindowPixels {
  // Closed before SDL frees the pixels, so that a buffer kept too long throws and does not crash.
  private final Arena lifetime = Arena.ofShared();
  private final long window;
  private final long shown;
  private final long drawn;
  private final Viewport viewport;
  private final BackBuffer buffer;

  WindowPixels(long window, Mode mode) {
    this.window = window;
    shown = Sdl.check(nSDL_GetWindowSurface(window));
    int width = SDL_Surface.nw(shown);
    int height = SDL_Surface.nh(shown);
    drawn =
        SDL_Surface.nformat(shown) == SDL_PIXELFORMAT_XRGB8888
            ? shown
            : Sdl.check(nSDL_CreateSurface(width, height, SDL_PIXELFORMAT_XRGB8888));
    int pitch = SDL_Surface.npitch(drawn);
    MemorySegment memory =
        MemorySegment.ofAddress(MemoryUtil.memGetAddress(drawn + SDL_Surface.PIXELS))
            .reinterpret((long) pitch * height, lifetime, null)
            .fill((byte) 0);
    viewport = Viewport.fit(mode, width, height);
    buffer = viewport.of(new BackBuffer(memory, width, height, pitch));
  }

  BackBuffer buffer() {
    return buffer;
  }

  Viewport viewport() {
    return viewport;
  }

  boolean show() {
    return (drawn == shown || nSDL_BlitSurface(drawn, 0, shown, 0))
        && FrameCalls.updateSurface(window);
  }

  void close() {
    if (lifetime.scope().isAlive()) {
      lifetime.close();
      if (drawn != shown) {
        nSDL_DestroySurface(drawn);
      }
    }
  }
}
