package dev.plinth.bench.game;

import static dev.plinth.bench.Report.Cost.nanos;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.plinth.bench.Report;
import dev.plinth.bench.Timing;
import dev.plinth.hal.Hal;
import dev.plinth.hal.NativeLibrary;
import dev.plinth.hal.PlatformProcess;
import dev.plinth.hal.PlatformTime;
import dev.plinth.host.Host;
import dev.plinth.testing.Checkout;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** What a handle and a platform's own code add to the cheapest native calls. */
final class HalCalls {
  private static final int CALLS = 500_000;
  private static final int CLOCK_MONOTONIC = 1;
  private static final NativeLibrary LIBC =
      new NativeLibrary(Linker.nativeLinker().defaultLookup());
  private static final MethodHandle GETTIME =
      Linker.nativeLinker()
          .downcallHandle(
              LIBC.symbols().findOrThrow("clock_gettime"),
              FunctionDescriptor.of(JAVA_INT, JAVA_INT, ADDRESS),
              // As the platform binds it, so that only the handle and the platform's code differ.
              Linker.Option.critical(false));
  private static final MethodHandle GETPID = LIBC.bind("getpid", JAVA_INT);
  private static final MemorySegment TIMESPEC = Arena.global().allocate(JAVA_LONG, 2);

  private HalCalls() {}

  static void measure(Report report) throws Exception {
    try (Host host = Host.builder().root(Checkout.installation()).follow(false).start()) {
      Hal hal = host.engine().platforms().host().orElseThrow().hal();
      PlatformTime time = hal.get(PlatformTime.class);
      PlatformProcess process = hal.get(PlatformProcess.class);
      double[] each =
          Timing.nanosEach(
              CALLS,
              () -> times(time),
              () -> NativeLibrary.call(HalCalls::directTimes),
              () -> ids(process),
              () -> NativeLibrary.call(HalCalls::directIds),
              () -> NativeLibrary.call(HalCalls::directTimesWithALoader));
      report.within("A HAL call: the clock", nanos(each[0]), "clock_gettime", nanos(each[1]), 1.1);
      report.within("A HAL call: the process id", nanos(each[2]), "getpid", nanos(each[3]), 1.1);
      report.beside(
          "A HAL call: the clock",
          nanos(each[0]),
          "clock_gettime with a loader set and put back",
          nanos(each[4]));
    }
  }

  private static long times(PlatformTime time) {
    long sum = 0;
    for (int i = 0; i < CALLS; i++) {
      sum += time.nanos();
    }
    return sum;
  }

  private static long directTimes() throws Throwable {
    long sum = 0;
    for (int i = 0; i < CALLS; i++) {
      int _ = (int) GETTIME.invokeExact(CLOCK_MONOTONIC, TIMESPEC);
      sum += TIMESPEC.getAtIndex(JAVA_LONG, 0) * 1_000_000_000 + TIMESPEC.getAtIndex(JAVA_LONG, 1);
    }
    return sum;
  }

  private static long directTimesWithALoader() throws Throwable {
    Thread thread = Thread.currentThread();
    ClassLoader other = ClassLoader.getPlatformClassLoader();
    long sum = 0;
    for (int i = 0; i < CALLS; i++) {
      ClassLoader own = thread.getContextClassLoader();
      thread.setContextClassLoader(other);
      int _ = (int) GETTIME.invokeExact(CLOCK_MONOTONIC, TIMESPEC);
      sum += TIMESPEC.getAtIndex(JAVA_LONG, 0) * 1_000_000_000 + TIMESPEC.getAtIndex(JAVA_LONG, 1);
      thread.setContextClassLoader(own);
    }
    return sum;
  }

  private static long ids(PlatformProcess process) {
    long sum = 0;
    for (int i = 0; i < CALLS; i++) {
      sum += process.id();
    }
    return sum;
  }

  private static long directIds() throws Throwable {
    long sum = 0;
    for (int i = 0; i < CALLS; i++) {
      sum += (int) GETPID.invokeExact();
    }
    return sum;
  }
}
