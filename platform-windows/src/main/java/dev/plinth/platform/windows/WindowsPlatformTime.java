package dev.plinth.platform.windows;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.plinth.hal.NativeLibrary;
import dev.plinth.hal.PlatformTime;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.time.Instant;

/** The performance counter and the system time. */
public final class WindowsPlatformTime implements PlatformTime {
  private static final long SECOND = 1_000_000_000L;
  private static final long MILLISECOND = 1_000_000L;
  private static final long TICKS_FROM_1601_TO_1970 = 116_444_736_000_000_000L;

  private static final MethodHandle COUNTER =
      Kernel32.LIBRARY.bind("QueryPerformanceCounter", JAVA_INT, ADDRESS);
  private static final MethodHandle FREQUENCY =
      Kernel32.LIBRARY.bind("QueryPerformanceFrequency", JAVA_INT, ADDRESS);
  private static final MethodHandle FILE_TIME =
      Kernel32.LIBRARY.bind("GetSystemTimePreciseAsFileTime", null, ADDRESS);
  private static final MethodHandle SLEEP = Kernel32.LIBRARY.bind("Sleep", null, JAVA_INT);

  // The value is of a JDK class, and so does not pin this loader from a thread that outlives it.
  private static final ThreadLocal<MemorySegment> RESULT =
      ThreadLocal.withInitial(() -> Arena.ofAuto().allocate(JAVA_LONG));

  private final long frequency;

  public WindowsPlatformTime() {
    MemorySegment result = RESULT.get();
    NativeLibrary.call(() -> (int) FREQUENCY.invokeExact(result));
    frequency = result.get(JAVA_LONG, 0);
  }

  @Override
  public long nanos() {
    MemorySegment result = RESULT.get();
    try {
      int _ = (int) COUNTER.invokeExact(result);
    } catch (Throwable e) {
      throw NativeLibrary.unchecked(e);
    }
    long count = result.get(JAVA_LONG, 0);
    return count / frequency * SECOND + count % frequency * SECOND / frequency;
  }

  @Override
  public Instant now() {
    MemorySegment result = RESULT.get();
    try {
      FILE_TIME.invokeExact(result);
    } catch (Throwable e) {
      throw NativeLibrary.unchecked(e);
    }
    return Instant.EPOCH.plusNanos((result.get(JAVA_LONG, 0) - TICKS_FROM_1601_TO_1970) * 100);
  }

  @Override
  public void sleep(long nanos) {
    long end = nanos() + Math.clamp(nanos, 0, Long.MAX_VALUE / 2);
    // Sleep counts whole milliseconds, so the last fraction is spent yielding with Sleep(0).
    for (long left = nanos; left > 0; left = end - nanos()) {
      try {
        SLEEP.invokeExact(Math.clamp(left / MILLISECOND, 0, Integer.MAX_VALUE));
      } catch (Throwable e) {
        throw NativeLibrary.unchecked(e);
      }
    }
  }
}
