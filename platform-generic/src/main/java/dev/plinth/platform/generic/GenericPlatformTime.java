package dev.plinth.platform.generic;

import dev.plinth.hal.PlatformTime;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;

/** The JVM's clocks. */
public final class GenericPlatformTime implements PlatformTime {
  @Override
  public long nanos() {
    return System.nanoTime();
  }

  @Override
  public Instant now() {
    return Instant.now();
  }

  @Override
  public void sleep(long nanos) {
    long start = nanos();
    boolean interrupted = false;
    for (long left = nanos; left > 0; left = nanos - (nanos() - start)) {
      interrupted |= Thread.interrupted();
      LockSupport.parkNanos(left);
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
