package dev.plinth.it.porting;

import dev.plinth.porting.junit.PlatformConformance;

/** Here and not in each platform's module, since the suite needs the finished installation. */
class OurPlatformsIT {
  private static final String BUILT = "target/plinth/Platforms/plinth-platform-";

  @PlatformConformance(BUILT + "linux.jar")
  void linux() {}

  @PlatformConformance(BUILT + "windows.jar")
  void windows() {}

  @PlatformConformance(BUILT + "generic.jar")
  void generic() {}
}
