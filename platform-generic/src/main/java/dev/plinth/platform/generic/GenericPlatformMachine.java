package dev.plinth.platform.generic;

import dev.plinth.hal.PlatformMachine;
import java.io.BufferedReader;
import java.io.IOException;

/** The machine as the JVM sees it. */
public final class GenericPlatformMachine implements PlatformMachine {
  private static final String UNNAMED = "localhost";

  @Override
  public String operatingSystem() {
    return System.getProperty("os.name") + " " + System.getProperty("os.version");
  }

  @Override
  public String architecture() {
    return System.getProperty("os.arch");
  }

  @Override
  public int cores() {
    return Runtime.getRuntime().availableProcessors();
  }

  // The JDK's own way to the name asks a name server, which can take seconds.
  @Override
  public String name() {
    try (BufferedReader out = new ProcessBuilder("hostname").start().inputReader()) {
      return out.lines().findFirst().orElse(UNNAMED);
    } catch (IOException e) {
      return UNNAMED;
    }
  }
}
