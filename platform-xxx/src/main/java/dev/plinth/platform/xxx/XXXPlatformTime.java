package dev.plinth.platform.xxx;

import dev.plinth.hal.PlatformTime;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;

/** A virtual clock. It moves only when somebody sleeps, so every run sees the same times. */
public final class XXXPlatformTime implements PlatformTime {
  private static final Instant POWER_ON = Instant.parse("2000-01-01T00:00:00Z");

  private final AtomicLong clock = new AtomicLong();

  @Override
  public long nanos() {
    return clock.get();
  }

  @Override
  public Instant now() {
    return POWER_ON.plusNanos(nanos());
  }

  @Override
  public void sleep(long nanos) {
    if (nanos > 0) {
      clock.accumulateAndGet(nanos, (now, step) -> now + Math.min(step, Long.MAX_VALUE - now));
    }
  }
}
