package dev.plinth.it.host;

import dev.plinth.testing.BundleJar;

/** Platforms with code, for tests to drop. */
public final class Toys {
  private Toys() {}

  /** A platform whose Time part has this constructor body and this body of {@code nanos()}. */
  public static BundleJar withClock(
      String name, String constructor, String nanos, String... descriptor) {
    return BundleJar.platform(name, descriptor)
        .imports("dev.plinth", "dev.plinth.hal", "dev.plinth.log", "dev.plinth.platform")
        .code(
            """
            package toy.%1$s;
            public class %1$sPlatformTime implements dev.plinth.hal.PlatformTime {
              final dev.plinth.hal.PlatformContext context;
              public %1$sPlatformTime(dev.plinth.hal.PlatformContext context) throws Exception { this.context = context; %2$s }
              public long nanos() { %3$s }
              public java.time.Instant now() { return java.time.Instant.EPOCH; }
              public void sleep(long nanos) {
                long end = System.nanoTime() + nanos;
                context.log().log(dev.plinth.log.Verbosity.Warning, "sleeping");
                while (System.nanoTime() < end) { java.util.concurrent.locks.LockSupport.parkNanos(1_000_000); }
              }
            }
            """
                .formatted(name, constructor, nanos));
  }

  /** A platform whose clock always gives this number. */
  public static BundleJar clock(String name, long reading, String... descriptor) {
    return withClock(name, "", "return " + reading + ";", descriptor);
  }
}
