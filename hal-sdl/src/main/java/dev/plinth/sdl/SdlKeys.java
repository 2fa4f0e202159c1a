package dev.plinth.sdl;

import static org.lwjgl.sdl.SDLScancode.*;

import dev.plinth.hal.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names keys by their place on the keyboard, so that WASD lies the same under every layout. */
final class SdlKeys {
  private static final @Nullable Key[] BY_SCANCODE = new Key[SDL_SCANCODE_COUNT];
  private static final List<Key> MOUSE_BUTTONS =
      List.of(
          Key.LeftMouseButton,
          Key.MiddleMouseButton,
          Key.RightMouseButton,
          Key.ThumbMouseButton,
          Key.ThumbMouseButton2);

  // Scancodes are USB usage numbers, which come in runs.
  static {
    run(SDL_SCANCODE_A, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z");
    run(SDL_SCANCODE_1, "One Two Three Four Five Six Seven Eight Nine Zero");
    run(SDL_SCANCODE_RETURN, "Enter Escape BackSpace Tab SpaceBar Hyphen Equals");
    run(SDL_SCANCODE_LEFTBRACKET, "LeftBracket RightBracket Backslash");
    run(SDL_SCANCODE_SEMICOLON, "Semicolon Apostrophe Tilde Comma Period Slash CapsLock");
    run(SDL_SCANCODE_F1, "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12");
    run(SDL_SCANCODE_PAUSE, "Pause Insert Home PageUp Delete End PageDown Right Left Down Up");
    run(SDL_SCANCODE_KP_DIVIDE, "Divide Multiply Subtract Add Enter");
    run(SDL_SCANCODE_KP_1, "NumPadOne NumPadTwo NumPadThree NumPadFour NumPadFive NumPadSix");
    run(SDL_SCANCODE_KP_7, "NumPadSeven NumPadEight NumPadNine NumPadZero Decimal");
    run(SDL_SCANCODE_LCTRL, "LeftControl LeftShift LeftAlt LeftCommand");
    run(SDL_SCANCODE_RCTRL, "RightControl RightShift RightAlt RightCommand");
  }

  private SdlKeys() {}

  static @Nullable Key ofScancode(int scancode) {
    return scancode >= 0 && scancode < BY_SCANCODE.length ? BY_SCANCODE[scancode] : null;
  }

  static @Nullable Key ofMouseButton(int button) {
    return button >= 1 && button <= MOUSE_BUTTONS.size() ? MOUSE_BUTTONS.get(button - 1) : null;
  }

  private static void run(int first, String names) {
    int scancode = first;
    for (String name : names.split(" ", -1)) {
      BY_SCANCODE[scancode++] = Key.valueOf(name);
    }
  }
}
