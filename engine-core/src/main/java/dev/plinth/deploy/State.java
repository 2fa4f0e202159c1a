package dev.plinth.deploy;

import java.util.Locale;

/** What became of a file in a drop folder. */
public enum State {
  /** Its services are registered; for a library, it is resolved. */
  ACTIVE,
  /** An import or a borrowed HAL is absent. It activates when that arrives. */
  WAITING,
  /** Another file gives the same platform in a higher version. */
  SHADOWED,
  /** It is incomplete, malformed, untrusted, past a limit, or ties with different bytes. */
  REJECTED,
  /** Its code threw or missed the deadline. */
  FAILED;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
