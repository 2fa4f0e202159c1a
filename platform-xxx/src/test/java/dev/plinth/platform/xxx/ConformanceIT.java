package dev.plinth.platform.xxx;

import dev.plinth.porting.junit.PlatformConformance;

class ConformanceIT {
  @PlatformConformance("target/platform-xxx.jar")
  void conforms() {}
}
