package dev.plinth.platform;

import dev.plinth.PlinthException;
import dev.plinth.Problem;

/** A handle was used after its platform left or failed. It holds text alone, and may be kept. */
public final class PlatformRemovedException extends PlinthException {
  private static final long serialVersionUID = 1L;

  /** The platform was taken out or replaced. */
  public PlatformRemovedException(PlatformName name) {
    super("platform-removed", name + " was removed", "ask the registry for the platform again");
  }

  /** The platform was withdrawn because its own code threw or hung. */
  public PlatformRemovedException(Problem failure) {
    super(failure);
  }
}
