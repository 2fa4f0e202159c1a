package dev.plinth.sdl;

import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.sdl.SDLGamepad.*;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_GAMEPAD;
import static org.lwjgl.sdl.SDLStdinc.SDL_free;

import dev.plinth.hal.InputEvents;
import dev.plinth.hal.Key;
import dev.plinth.hal.PlatformGamepad.Pads;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.sdl.SDL_Event;

/** Reads every pad each frame; for each control, the pad that pushes it furthest counts. */
final class SdlPads extends SdlDevice implements Pads {
  private static final int BUTTON = 0;
  private static final List<Control> CONTROLS =
      List.of(
          new Control(Key.Gamepad_FaceButton_Bottom, SDL_GAMEPAD_BUTTON_SOUTH, BUTTON),
          new Control(Key.Gamepad_FaceButton_Right, SDL_GAMEPAD_BUTTON_EAST, BUTTON),
          new Control(Key.Gamepad_FaceButton_Left, SDL_GAMEPAD_BUTTON_WEST, BUTTON),
          new Control(Key.Gamepad_FaceButton_Top, SDL_GAMEPAD_BUTTON_NORTH, BUTTON),
          new Control(Key.Gamepad_Special_Left, SDL_GAMEPAD_BUTTON_BACK, BUTTON),
          new Control(Key.Gamepad_Special_Right, SDL_GAMEPAD_BUTTON_START, BUTTON),
          new Control(Key.Gamepad_LeftThumbstick, SDL_GAMEPAD_BUTTON_LEFT_STICK, BUTTON),
          new Control(Key.Gamepad_RightThumbstick, SDL_GAMEPAD_BUTTON_RIGHT_STICK, BUTTON),
          new Control(Key.Gamepad_LeftShoulder, SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, BUTTON),
          new Control(Key.Gamepad_RightShoulder, SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER, BUTTON),
          new Control(Key.Gamepad_DPad_Up, SDL_GAMEPAD_BUTTON_DPAD_UP, BUTTON),
          new Control(Key.Gamepad_DPad_Down, SDL_GAMEPAD_BUTTON_DPAD_DOWN, BUTTON),
          new Control(Key.Gamepad_DPad_Left, SDL_GAMEPAD_BUTTON_DPAD_LEFT, BUTTON),
          new Control(Key.Gamepad_DPad_Right, SDL_GAMEPAD_BUTTON_DPAD_RIGHT, BUTTON),
          new Control(Key.Gamepad_LeftX, SDL_GAMEPAD_AXIS_LEFTX, 1),
          new Control(Key.Gamepad_LeftY, SDL_GAMEPAD_AXIS_LEFTY, -1),
          new Control(Key.Gamepad_RightX, SDL_GAMEPAD_AXIS_RIGHTX, 1),
          new Control(Key.Gamepad_RightY, SDL_GAMEPAD_AXIS_RIGHTY, -1),
          new Control(Key.Gamepad_LeftTriggerAxis, SDL_GAMEPAD_AXIS_LEFT_TRIGGER, 1),
          new Control(Key.Gamepad_RightTriggerAxis, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1));

  private final float[] reported = new float[CONTROLS.size()];
  private long[] pads = {};

  private record Control(Key key, int index, int direction) {
    float valueOn(long pad) {
      if (direction == BUTTON) {
        return FrameCalls.button(pad, index) ? 1 : 0;
      }
      return Math.clamp(direction * FrameCalls.axis(pad, index) / 32767f, -1, 1);
    }
  }

  SdlPads() {
    super(SDL_INIT_GAMEPAD);
    rescan();
    listen();
  }

  @Override
  public int count() {
    return pads.length;
  }

  @Override
  void destroy() {
    replace(new long[0]);
  }

  @Override
  void accept(SDL_Event event) {
    if (event.type() == SDL_EVENT_GAMEPAD_ADDED || event.type() == SDL_EVENT_GAMEPAD_REMOVED) {
      rescan();
    }
  }

  @Override
  void report(InputEvents into) {
    for (int i = 0; i < reported.length; i++) {
      float furthest = 0;
      for (long pad : pads) {
        float value = CONTROLS.get(i).valueOn(pad);
        furthest = Math.abs(value) > Math.abs(furthest) ? value : furthest;
      }
      if (furthest != reported[i]) {
        reported[i] = furthest;
        into.add(CONTROLS.get(i).key(), furthest);
      }
    }
  }

  private void rescan() {
    IntBuffer ids = SDL_GetGamepads();
    if (ids != null) {
      replace(
          IntStream.range(0, ids.remaining())
              .mapToLong(i -> SDL_OpenGamepad(ids.get(i)))
              .filter(pad -> pad != 0)
              .toArray());
      SDL_free(ids);
    }
  }

  // SDL counts openings, so a pad that stays is never really closed.
  private void replace(long[] opened) {
    for (long pad : pads) {
      SDL_CloseGamepad(pad);
    }
    pads = opened;
  }
}
