package dev.plinth.platform.generic;

import dev.plinth.hal.PlatformContext;
import dev.plinth.hal.PlatformDisplay;
import dev.plinth.hal.StandIn;
import dev.plinth.hal.Window;
import java.awt.AWTError;
import java.awt.HeadlessException;

/** Windows through AWT. */
public final class GenericPlatformDisplay implements PlatformDisplay {
  private final StandIn standIn;

  public GenericPlatformDisplay(PlatformContext context) {
    standIn = new StandIn(context);
  }

  @Override
  public Window open(Mode mode) {
    try {
      return new AwtWindow(mode);
    } catch (HeadlessException | AWTError | LinkageError e) {
      return standIn.window(mode, e);
    }
  }
}
