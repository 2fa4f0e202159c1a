package dev.plinth.platform.generic;

import dev.plinth.hal.PlatformProcess;
import java.util.Optional;

/** The process as the JVM sees it. */
public final class GenericPlatformProcess implements PlatformProcess {
  @Override
  public long id() {
    return ProcessHandle.current().pid();
  }

  @Override
  public long threadId() {
    return Thread.currentThread().threadId();
  }

  @Override
  public Optional<String> environment(String name) {
    return Optional.ofNullable(System.getenv(name));
  }
}
