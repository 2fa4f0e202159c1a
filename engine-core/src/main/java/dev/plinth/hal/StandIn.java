package dev.plinth.hal;

import dev.plinth.log.LogCategory;
import dev.plinth.log.Verbosity;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * What a part gives when the machine lacks the device. Each object warns once, so a part keeps one.
 * Safe on any thread.
 */
public final class StandIn {
  private final LogCategory log;
  private final AtomicBoolean said = new AtomicBoolean();

  /** Warns in the platform's log. */
  public StandIn(PlatformContext context) {
    log = context.log();
  }

  /** A window for a machine with no display. */
  public Window window(PlatformDisplay.Mode mode, Throwable cause) {
    say("no display, so the game runs offscreen", cause);
    return new OffscreenWindow(mode);
  }

  /** An output for a machine with no sound device. */
  public Sound sound(Throwable cause) {
    say("no sound device, so the game runs silent", cause);
    return new SilentSound();
  }

  private void say(String outcome, Throwable cause) {
    if (!said.getAndSet(true)) {
      log.log(Verbosity.Warning, outcome);
      log.log(Verbosity.Log, "The cause: " + cause);
    }
  }
}
