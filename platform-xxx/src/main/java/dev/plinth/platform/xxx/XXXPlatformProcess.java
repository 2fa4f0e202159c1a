package dev.plinth.platform.xxx;

import dev.plinth.hal.PlatformContext;
import dev.plinth.hal.PlatformProcess;
import java.util.Map;
import java.util.Optional;

/** The console runs one title at a time, and shows it nothing of the machine that hosts it. */
public final class XXXPlatformProcess implements PlatformProcess {
  private static final long TITLE_SLOT = 1;

  private final Map<String, String> environment;

  public XXXPlatformProcess(PlatformContext context) {
    environment = Map.of("FIRMWARE", context.platform().version());
  }

  @Override
  public long id() {
    return TITLE_SLOT;
  }

  @Override
  public long threadId() {
    return Thread.currentThread().threadId();
  }

  @Override
  public Optional<String> environment(String name) {
    return Optional.ofNullable(environment.get(name));
  }
}
