package dev.plinth.it.porting;

import dev.plinth.porting.junit.PlatformConformance;
import dev.plinth.testing.BundleJar;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;

/** A port's {@code provided} bundle is on its tests' class path, as opentest4j is on this one. */
class ProvidedBundleIT {
  private static final String JAR = "target/provided/toy.jar";

  @BeforeAll
  static void aPortThatCallsIt() throws IOException {
    BundleJar.platform("Toy")
        .imports("dev.plinth.hal", "org.opentest4j")
        .code(
            """
            package toy;
            public class ToyPlatformMachine implements dev.plinth.hal.PlatformMachine {
              public String operatingSystem() { return "a"; }
              public String architecture() { return "b"; }
              public int cores() { return 1; }
              public String name() { return org.opentest4j.ValueWrapper.create("c").getStringRepresentation(); }
            }
            """)
        .writeTo(Path.of(JAR));
  }

  @PlatformConformance(JAR)
  void conformsWithIt() {}
}
