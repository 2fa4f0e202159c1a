package dev.plinth.blueprint.service;

import dev.plinth.Subscription;
import dev.plinth.blueprint.runtime.LiveWorld;
import dev.plinth.blueprint.source.ClassFiles;
import java.time.Duration;
import java.util.List;

/**
 * Tells a world when the files of its loaded classes have changed and settled. They are few and lie
 * in known places, so it looks at them, and watches no tree of assets.
 */
final class SaveWatch implements Subscription {
  private static final Duration INTERVAL = Duration.ofMillis(100);

  private final Thread thread;

  SaveWatch(LiveWorld world) {
    thread =
        Thread.ofPlatform()
            .name("plinth-blueprint-watch")
            .daemon()
            .inheritInheritableThreadLocals(false)
            .unstarted(() -> watch(world));
    thread.setContextClassLoader(SaveWatch.class.getClassLoader());
    thread.start();
  }

  @Override
  public void close() {
    thread.interrupt();
  }

  private static void watch(LiveWorld world) {
    List<String> previous = List.of();
    List<String> told = previous;
    try {
      while (true) {
        Thread.sleep(INTERVAL);
        List<String> stamps = world.files().stream().map(ClassFiles::stamp).toList();
        if (stamps.equals(previous) && !stamps.equals(told)) {
          told = stamps;
          world.reloadSoon();
        }
        previous = stamps;
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }
}
