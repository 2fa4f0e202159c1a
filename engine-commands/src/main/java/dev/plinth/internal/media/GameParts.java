package dev.plinth.internal.media;

import dev.plinth.PlinthException;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformRemovedException;
import java.util.List;

/** The parts of a HAL without which no game runs. */
public final class GameParts {
  private static final List<String> NEEDED = List.of("Time", "Display");

  private GameParts() {}

  /** Those that a platform lacks. No code is loaded. */
  public static List<String> missingFrom(Platform platform) {
    try {
      var parts = platform.hal().parts();
      return NEEDED.stream().filter(part -> !parts.containsKey(part)).toList();
    } catch (PlatformRemovedException justLeft) {
      return NEEDED;
    }
  }

  /** The error for a platform that lacks some. */
  public static PlinthException refusal(Platform platform) {
    return new PlinthException(
        "game-no-platform",
        platform.name() + " lacks the parts " + missingFrom(platform) + ", which a game needs",
        "add them, or set BorrowHalFrom");
  }
}
