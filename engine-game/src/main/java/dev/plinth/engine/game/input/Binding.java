package dev.plinth.engine.game.input;

import dev.plinth.PlinthException;
import dev.plinth.hal.Key;
import dev.plinth.ini.StructValue;
import dev.plinth.internal.Spelling;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * One key's share in an action or axis.
 *
 * @param side 1 or -1 to take only that side of an axis, as a positive value; 0 for all of it
 * @param modifiers what must be held when the key goes down
 * @param player the only one that it serves, or -1
 */
public record Binding(
    String name, Key key, int side, float scale, List<Modifier> modifiers, int player) {
  private static final Map<String, Source> SOURCES = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** A modifier, which either of its two keys gives. */
  public enum Modifier {
    Shift(Key.LeftShift, Key.RightShift),
    Ctrl(Key.LeftControl, Key.RightControl),
    Alt(Key.LeftAlt, Key.RightAlt),
    Cmd(Key.LeftCommand, Key.RightCommand);

    final Key left;
    final Key right;

    Modifier(Key left, Key right) {
      this.left = left;
      this.right = right;
    }
  }

  private record Source(Key key, int side) {}

  static {
    for (Key key : Key.values()) {
      SOURCES.put(key.name(), new Source(key, 0));
    }
    sides(Key.MouseWheelAxis, "MouseScrollUp", "MouseScrollDown");
    sides(Key.Gamepad_LeftX, "Gamepad_LeftStick_Right", "Gamepad_LeftStick_Left");
    sides(Key.Gamepad_LeftY, "Gamepad_LeftStick_Up", "Gamepad_LeftStick_Down");
    sides(Key.Gamepad_RightX, "Gamepad_RightStick_Right", "Gamepad_RightStick_Left");
    sides(Key.Gamepad_RightY, "Gamepad_RightStick_Up", "Gamepad_RightStick_Down");
    SOURCES.put("Gamepad_LeftTrigger", new Source(Key.Gamepad_LeftTriggerAxis, 0));
    SOURCES.put("Gamepad_RightTrigger", new Source(Key.Gamepad_RightTriggerAxis, 0));
  }

  /**
   * Reads the fields of one {@code ActionMappings} or {@code AxisMappings} value.
   *
   * @param nameField {@code ActionName} or {@code AxisName}
   * @return none for {@code Key=None}, and one for each key and button for {@code Key=AnyKey}
   * @throws PlinthException if a field is absent or unsound
   */
  public static List<Binding> of(String nameField, StructValue fields) {
    String name = fields.text(nameField).orElse("");
    String key = fields.text("Key").orElse("");
    if (name.isEmpty() || key.isEmpty()) {
      throw new PlinthException(
          "input-binding",
          "the binding lacks its " + (name.isEmpty() ? nameField : "Key"),
          "write it as (" + nameField + "=\"Jump\",Key=SpaceBar)");
    }
    if (key.equalsIgnoreCase("None")) {
      return List.of();
    }
    boolean any = key.equalsIgnoreCase("AnyKey");
    Source source = any ? new Source(Key.A, 0) : SOURCES.get(key);
    if (source == null) {
      throw new PlinthException(
          "input-key",
          "no key is called " + key,
          Spelling.mend(key, SOURCES.keySet(), "docs/reference/games.md lists the keys"));
    }
    List<Modifier> modifiers =
        Stream.of(Modifier.values())
            .filter(modifier -> fields.flag("b" + modifier, false))
            .toList();
    float scale = scale(fields.text("Scale").orElse("1"));
    int player = fields.text("Player").map(Binding::player).orElse(-1);
    return (any ? Stream.of(Key.values()).filter(Binding::isButton) : Stream.of(source.key))
        .map(each -> new Binding(name, each, source.side, scale, modifiers, player))
        .toList();
  }

  /**
   * Unless it names a player, a pad's key serves each. Any other then serves the first, if none of
   * all the bindings gives it away.
   */
  boolean serves(int number, List<Binding> all) {
    if (player >= 0 || key.isOnGamepad()) {
      return player < 0 || number == player;
    }
    return number == 0 && all.stream().noneMatch(other -> other.key == key && other.player > 0);
  }

  private static boolean isButton(Key key) {
    return !key.name().matches("Mouse[XY]|Pointer[XY]|.*Axis|Gamepad_(Left|Right)[XY]");
  }

  private static int player(String text) {
    if (!text.matches("\\d") || Integer.parseInt(text) >= Players.MOST) {
      throw new PlinthException(
          "input-binding", "there is no player '" + text + "'", "give a number from 0 to 7");
    }
    return Integer.parseInt(text);
  }

  /** What the binding adds when its key is at this level. */
  float share(float level) {
    return scale * (side == 0 ? level : Math.max(0, side * level));
  }

  private static float scale(String text) {
    if (!text.matches("[-+]?(\\d{1,9}\\.?\\d*|\\.\\d+)f?")) {
      throw new PlinthException(
          "input-binding", "the scale '" + text + "' is no number", "write it as Scale=-1.0");
    }
    return Float.parseFloat(text);
  }

  private static void sides(Key key, String positive, String negative) {
    SOURCES.put(positive, new Source(key, 1));
    SOURCES.put(negative, new Source(key, -1));
  }
}
