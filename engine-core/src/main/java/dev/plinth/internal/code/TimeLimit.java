package dev.plinth.internal.code;

import java.time.Duration;

/** The service that says how long a bundle's code may take. Any thread may call it. */
public interface TimeLimit {
  /** The time that it has. */
  Duration length();

  /**
   * Whether a call that began at this value of {@link System#nanoTime()} has taken too long. Under
   * a debugger none has.
   */
  boolean isMissedSince(long start);
}
