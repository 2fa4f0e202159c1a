package dev.plinth.engine.game;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.config.ConfigValue;
import dev.plinth.config.ConfigView;
import dev.plinth.hal.PlatformDisplay.Mode;
import java.util.List;

/** What the Game config says about the devices of one platform. */
record DeviceSettings(Mode mode, int frameRate, int latencyMillis) {
  static final String GAME = "Plinth.Game";
  static final int SLOWEST = 10;
  static final int FASTEST = 1000;

  private static final String WINDOW = "Plinth.Window";

  /** The defaults stand in for a root that has no BaseGame.ini. */
  static DeviceSettings of(ConfigView view, String game) {
    return new DeviceSettings(
        new Mode(
            view.text(WINDOW, "Title").filter(title -> !title.isEmpty()).orElse(game),
            whole(view, WINDOW, "Width", 1280, 1, Mode.MAX_SIDE),
            whole(view, WINDOW, "Height", 720, 1, Mode.MAX_SIDE),
            view.flag(WINDOW, "bFullScreen", false)),
        whole(view, GAME, "FrameRate", 60, SLOWEST, FASTEST),
        whole(view, "Plinth.Sound", "LatencyMs", 50, 20, 120));
  }

  DeviceSettings at(int rate) {
    return new DeviceSettings(mode, rate, latencyMillis);
  }

  /** A whole number in a range; Unreal's own reading would take "1920x1080" for 1920. */
  static int whole(ConfigView view, String section, String key, int fallback, int least, int most) {
    List<ConfigValue> values = view.values(section, key);
    if (values.isEmpty()) {
      return fallback;
    }
    ConfigValue value = values.getLast();
    long number = view.integer(section, key, fallback);
    if (!value.text().matches("\\+?\\d+(\\.0*)?\\s*(;.*)?") || number < least || number > most) {
      throw new PlinthException(
          new Problem(
              "game-setting",
              value.file().path(),
              value.line(),
              "[" + section + "] " + key + " is '" + value.text() + "'",
              "give a whole number from " + least + " to " + most));
    }
    return (int) number;
  }
}
