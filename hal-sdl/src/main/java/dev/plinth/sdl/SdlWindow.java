package dev.plinth.sdl;

import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.sdl.SDLHints.*;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_VIDEO;
import static org.lwjgl.sdl.SDLVideo.*;

import dev.plinth.hal.BackBuffer;
import dev.plinth.hal.InputEvents;
import dev.plinth.hal.Key;
import dev.plinth.hal.PlatformDisplay.Mode;
import dev.plinth.hal.Window;
import java.util.List;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_KeyboardEvent;
import org.lwjgl.sdl.SDL_MouseButtonEvent;
import org.lwjgl.sdl.SDL_MouseMotionEvent;
import org.lwjgl.sdl.SDL_MouseWheelEvent;
import org.lwjgl.sdl.SDL_WindowEvent;

/** One window. It is made on SDL's thread. */
final class SdlWindow extends SdlDevice implements Window {
  private static final List<String> SHOWN_ONLY_BY_GPU = List.of("wayland", "kmsdrm");

  private final Mode mode;
  private final long window;
  private final int id;
  private final InputEvents events = new InputEvents();
  private final Runnable show = this::show;
  private WindowPixels pixels;
  private volatile boolean resized;
  private volatile boolean closeRequested;

  SdlWindow(Mode mode) {
    super(SDL_INIT_VIDEO);
    this.mode = mode;
    String driver = String.valueOf(SDL_GetCurrentVideoDriver());
    if (!SHOWN_ONLY_BY_GPU.contains(driver)) {
      // A texture would cost a copy of each frame, and far more where OpenGL runs in software.
      SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    long flags = SDL_WINDOW_RESIZABLE | (mode.fullScreen() ? SDL_WINDOW_FULLSCREEN : 0);
    window = Sdl.check(SDL_CreateWindow(mode.title(), mode.width(), mode.height(), flags));
    id = SDL_GetWindowID(window);
    try {
      pixels = new WindowPixels(window, mode);
    } catch (RuntimeException e) {
      SDL_DestroyWindow(window);
      throw e;
    }
    listen();
  }

  @Override
  public BackBuffer buffer() {
    if (resized) {
      call(
          () -> {
            resized = false;
            pixels.close();
            pixels = new WindowPixels(window, mode);
          });
    }
    return pixels.buffer();
  }

  @Override
  public void present() {
    call(show);
  }

  @Override
  public void setFullScreen(boolean fullScreen) {
    call(() -> SDL_SetWindowFullscreen(window, fullScreen));
  }

  @Override
  public boolean isCloseRequested() {
    return closeRequested;
  }

  @Override
  void report(InputEvents into) {
    events.drainTo(into);
  }

  @Override
  void accept(SDL_Event event) {
    long at = event.address();
    // Window, key and mouse events all keep the window's identifier in the same place.
    if (SDL_WindowEvent.nwindowID(at) != id) {
      return;
    }
    switch (event.type()) {
      case SDL_EVENT_WINDOW_CLOSE_REQUESTED -> closeRequested = true;
      case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED -> resized = true;
      case SDL_EVENT_KEY_DOWN, SDL_EVENT_KEY_UP -> {
        Key key = SdlKeys.ofScancode(SDL_KeyboardEvent.nscancode(at));
        if (key != null && !SDL_KeyboardEvent.nrepeat(at)) {
          events.add(key, SDL_KeyboardEvent.ndown(at) ? 1 : 0);
        }
      }
      case SDL_EVENT_MOUSE_BUTTON_DOWN, SDL_EVENT_MOUSE_BUTTON_UP -> {
        Key key = SdlKeys.ofMouseButton(SDL_MouseButtonEvent.nbutton(at));
        if (key != null) {
          events.add(key, SDL_MouseButtonEvent.ndown(at) ? 1 : 0);
        }
      }
      case SDL_EVENT_MOUSE_MOTION -> {
        events.add(Key.MouseX, SDL_MouseMotionEvent.nxrel(at));
        events.add(Key.MouseY, -SDL_MouseMotionEvent.nyrel(at));
        pixels.viewport().point(SDL_MouseMotionEvent.nx(at), SDL_MouseMotionEvent.ny(at), events);
      }
      case SDL_EVENT_MOUSE_WHEEL -> events.add(Key.MouseWheelAxis, SDL_MouseWheelEvent.ny(at));
      default -> {}
    }
  }

  private void show() {
    // It fails when the size changed since the buffer was taken; the next frame fits again.
    resized |= !pixels.show();
  }

  @Override
  void destroy() {
    pixels.close();
    SDL_DestroyWindow(window);
  }
}
