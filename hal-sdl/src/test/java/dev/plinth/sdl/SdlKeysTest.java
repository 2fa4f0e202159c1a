package dev.plinth.sdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLScancode.*;

import dev.plinth.hal.Key;
import java.util.EnumSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SdlKeysTest {
  @Test
  void eachRunEndsOnTheScancodeThatSdlNames() {
    assertThat(
            IntStream.of(
                    SDL_SCANCODE_Z,
                    SDL_SCANCODE_0,
                    SDL_SCANCODE_EQUALS,
                    SDL_SCANCODE_BACKSLASH,
                    SDL_SCANCODE_CAPSLOCK,
                    SDL_SCANCODE_F12,
                    SDL_SCANCODE_UP,
                    SDL_SCANCODE_KP_ENTER,
                    SDL_SCANCODE_KP_6,
                    SDL_SCANCODE_KP_PERIOD,
                    SDL_SCANCODE_LGUI,
                    SDL_SCANCODE_RGUI)
                .mapToObj(SdlKeys::ofScancode))
        .containsExactly(
            Key.Z,
            Key.Zero,
            Key.Equals,
            Key.Backslash,
            Key.CapsLock,
            Key.F12,
            Key.Up,
            Key.Enter,
            Key.NumPadSix,
            Key.Decimal,
            Key.LeftCommand,
            Key.RightCommand);
  }

  @Test
  void everyKeyOfTheKeyboardCanBePressed() {
    assertThat(IntStream.range(-1, 600).mapToObj(SdlKeys::ofScancode))
        .containsAll(EnumSet.range(Key.A, Key.RightCommand));
  }
}
