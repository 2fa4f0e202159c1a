package dev.plinth.platform.generic;

import static java.awt.event.KeyEvent.*;

import dev.plinth.hal.Key;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Names keys by what is printed on them, since AWT does not tell where they lie. */
final class AwtKeys {
  private static final Map<Integer, Key> BY_CODE = new HashMap<>();

  static {
    run(VK_A, Key.A, Key.Z);
    run(VK_0, Key.Zero, Key.Nine);
    run(VK_F1, Key.F1, Key.F12);
    run(VK_NUMPAD0, Key.NumPadZero, Key.NumPadNine);
  }

  private AwtKeys() {}

  static @Nullable Key of(KeyEvent event) {
    boolean right = event.getKeyLocation() == KEY_LOCATION_RIGHT;
    return switch (event.getKeyCode()) {
      case VK_SHIFT -> right ? Key.RightShift : Key.LeftShift;
      case VK_CONTROL -> right ? Key.RightControl : Key.LeftControl;
      case VK_ALT -> right ? Key.RightAlt : Key.LeftAlt;
      case VK_META, VK_WINDOWS -> right ? Key.RightCommand : Key.LeftCommand;
      case VK_ADD -> Key.Add;
      case VK_SUBTRACT -> Key.Subtract;
      case VK_MULTIPLY -> Key.Multiply;
      case VK_DIVIDE -> Key.Divide;
      case VK_DECIMAL -> Key.Decimal;
      case VK_LEFT -> Key.Left;
      case VK_RIGHT -> Key.Right;
      case VK_UP -> Key.Up;
      case VK_DOWN -> Key.Down;
      case VK_SPACE -> Key.SpaceBar;
      case VK_ENTER -> Key.Enter;
      case VK_ESCAPE -> Key.Escape;
      case VK_BACK_SPACE -> Key.BackSpace;
      case VK_TAB -> Key.Tab;
      case VK_CAPS_LOCK -> Key.CapsLock;
      case VK_PAUSE -> Key.Pause;
      case VK_INSERT -> Key.Insert;
      case VK_DELETE -> Key.Delete;
      case VK_HOME -> Key.Home;
      case VK_END -> Key.End;
      case VK_PAGE_UP -> Key.PageUp;
      case VK_PAGE_DOWN -> Key.PageDown;
      case VK_MINUS -> Key.Hyphen;
      case VK_EQUALS -> Key.Equals;
      case VK_OPEN_BRACKET -> Key.LeftBracket;
      case VK_CLOSE_BRACKET -> Key.RightBracket;
      case VK_BACK_SLASH -> Key.Backslash;
      case VK_SEMICOLON -> Key.Semicolon;
      case VK_QUOTE -> Key.Apostrophe;
      case VK_BACK_QUOTE -> Key.Tilde;
      case VK_COMMA -> Key.Comma;
      case VK_PERIOD -> Key.Period;
      case VK_SLASH -> Key.Slash;
      default -> BY_CODE.get(event.getKeyCode());
    };
  }

  static @Nullable Key of(MouseEvent event) {
    return switch (event.getButton()) {
      case MouseEvent.BUTTON1 -> Key.LeftMouseButton;
      case MouseEvent.BUTTON2 -> Key.MiddleMouseButton;
      case MouseEvent.BUTTON3 -> Key.RightMouseButton;
      default -> null;
    };
  }

  private static void run(int firstCode, Key first, Key last) {
    int code = firstCode;
    for (Key key : EnumSet.range(first, last)) {
      BY_CODE.put(code++, key);
    }
  }
}
