package dev.plinth.sdl;

import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import dev.plinth.hal.NativeLibrary;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Optional;
import org.lwjgl.sdl.SDL;

/**
 * The functions that every frame calls. LWJGL's own bindings allocate on each call until the
 * optimising compiler reaches them, which at sixty calls a second takes minutes.
 */
final class FrameCalls {
  private static final NativeLibrary LIBRARY =
      new NativeLibrary(
          name -> Optional.of(MemorySegment.ofAddress(SDL.getLibrary().getFunctionAddress(name))));
  private static final MethodHandle POLL = LIBRARY.bind("SDL_PollEvent", JAVA_BOOLEAN, JAVA_LONG);
  private static final MethodHandle UPDATE =
      LIBRARY.bind("SDL_UpdateWindowSurface", JAVA_BOOLEAN, JAVA_LONG);
  private static final MethodHandle QUEUED =
      LIBRARY.bind("SDL_GetAudioStreamQueued", JAVA_INT, JAVA_LONG);
  private static final MethodHandle PUT =
      LIBRARY.bind("SDL_PutAudioStreamData", JAVA_BOOLEAN, JAVA_LONG, JAVA_LONG, JAVA_INT);
  private static final MethodHandle BUTTON =
      LIBRARY.bind("SDL_GetGamepadButton", JAVA_BOOLEAN, JAVA_LONG, JAVA_INT);
  private static final MethodHandle AXIS =
      LIBRARY.bind("SDL_GetGamepadAxis", JAVA_SHORT, JAVA_LONG, JAVA_INT);

  private FrameCalls() {}

  static boolean pollEvent(long event) {
    try {
      return (boolean) POLL.invokeExact(event);
    } catch (Throwable e) {
      throw NativeLibrary.unchecked(e);
    }
  }

  static boolean updateSurface(long window) {
    try {
      return (boolean) UPDATE.invokeExact(window);
    } catch (Throwable e) {
      throw NativeLibrary.unchecked(e);
    }
  }

  static int queuedBytes(long stream) {
    try {
      return (int) QUEUED.invokeExact(stream);
    } catch (Throwable e) {
      throw NativeLibrary.unchecked(e);
    }
  }

  static boolean putAudio(long stream, long data, int bytes) {
    try {
      return (boolean) PUT.invokeExact(stream, data, bytes);
    } catch (Throwable e) {
      throw NativeLibrary.unchecked(e);
    }
  }

  static boolean button(long pad, int button) {
    try {
      return (boolean) BUTTON.invokeExact(pad, button);
    } catch (Throwable e) {
      throw NativeLibrary.unchecked(e);
    }
  }

  static short axis(long pad, int axis) {
    try {
      return (short) AXIS.invokeExact(pad, axis);
    } catch (Throwable e) {
      throw NativeLibrary.unchecked(e);
    }
  }
}
