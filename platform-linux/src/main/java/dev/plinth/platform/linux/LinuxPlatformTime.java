package dev.plinth.platform.linux;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.plinth.hal.NativeLibrary;
import dev.plinth.hal.PlatformTime;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.time.Instant;

/** The clocks of {@code clock_gettime}. */
public final class LinuxPlatformTime implements PlatformTime {
  private static final int CLOCK_REALTIME = 0;
  private static final int CLOCK_MONOTONIC = 1;
  private static final int TIMER_ABSTIME = 1;
  private static final long SECOND = 1_000_000_000L;

  // It never blocks, so the thread need not tell the JVM that it leaves Java.
  private static final MethodHandle GETTIME =
      Linker.nativeLinker()
          .downcallHandle(
              Libc.LIBRARY.symbols().findOrThrow("clock_gettime"),
              FunctionDescriptor.of(JAVA_INT, JAVA_INT, ADDRESS),
              Linker.Option.critical(false));
  private static final MethodHandle NANOSLEEP =
      Libc.LIBRARY.bind("clock_nanosleep", JAVA_INT, JAVA_INT, JAVA_INT, ADDRESS, ADDRESS);

  // One timespec a thread, so that a call allocates nothing. The value is of a JDK class, and so
  // does not pin this bundle's loader from a thread that outlives it.
  private static final ThreadLocal<MemorySegment> TIMESPEC =
      ThreadLocal.withInitial(() -> Arena.ofAuto().allocate(JAVA_LONG, 2));

  @Override
  public long nanos() {
    return read(CLOCK_MONOTONIC);
  }

  @Override
  public Instant now() {
    return Instant.EPOCH.plusNanos(read(CLOCK_REALTIME));
  }

  @Override
  public void sleep(long nanos) {
    long end = nanos() + Math.clamp(nanos, 0, Long.MAX_VALUE / 2);
    // A signal ends the call early.
    while (nanos() < end) {
      MemorySegment time = TIMESPEC.get();
      time.setAtIndex(JAVA_LONG, 0, end / SECOND);
      time.setAtIndex(JAVA_LONG, 1, end % SECOND);
      try {
        int _ =
            (int) NANOSLEEP.invokeExact(CLOCK_MONOTONIC, TIMER_ABSTIME, time, MemorySegment.NULL);
      } catch (Throwable e) {
        throw NativeLibrary.unchecked(e);
      }
    }
  }

  private static long read(int clock) {
    MemorySegment time = TIMESPEC.get();
    try {
      int _ = (int) GETTIME.invokeExact(clock, time);
    } catch (Throwable e) {
      throw NativeLibrary.unchecked(e);
    }
    return time.getAtIndex(JAVA_LONG, 0) * SECOND + time.getAtIndex(JAVA_LONG, 1);
  }
}
