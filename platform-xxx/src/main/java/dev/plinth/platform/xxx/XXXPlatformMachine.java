package dev.plinth.platform.xxx;

import dev.plinth.hal.PlatformContext;
import dev.plinth.hal.PlatformMachine;

/** Every console is the same machine. Its firmware has the version of this bundle. */
public final class XXXPlatformMachine implements PlatformMachine {
  private final String firmware;

  public XXXPlatformMachine(PlatformContext context) {
    firmware = context.platform().version();
  }

  @Override
  public String operatingSystem() {
    return "XXX OS " + firmware;
  }

  @Override
  public String architecture() {
    return "virtual64";
  }

  @Override
  public int cores() {
    return 4;
  }

  @Override
  public String name() {
    return "XXX devkit";
  }
}
