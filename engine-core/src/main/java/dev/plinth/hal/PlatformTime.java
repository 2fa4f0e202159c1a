package dev.plinth.hal;

import java.time.Instant;

/** Clocks and sleep. Safe on any thread. */
public interface PlatformTime {
  /** Nanoseconds since some fixed moment. It never runs backwards. */
  long nanos();

  /** The calendar time, which may jump. */
  Instant now();

  /** Returns once {@link #nanos()} has advanced by at least this much; at once for zero or less. */
  void sleep(long nanos);
}
