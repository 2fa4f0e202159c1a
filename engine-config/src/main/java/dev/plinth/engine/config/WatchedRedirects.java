package dev.plinth.engine.config;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.Engine;
import dev.plinth.config.ConfigQuery;
import dev.plinth.config.ConfigView;
import dev.plinth.internal.registry.DescriptorRedirects;
import dev.plinth.platform.Section;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** Follows redirects for the registry, and counts the changes to the config that they point to. */
@ServiceProvider(DescriptorRedirects.class)
public final class WatchedRedirects implements DescriptorRedirects, AutoCloseable {
  /** Not the engine's service, whose callers may count on each view being read afresh. */
  private final ConfigService config;

  private final Set<ConfigQuery> watched = new HashSet<>();
  private final AtomicLong changes = new AtomicLong();

  public WatchedRedirects(Engine engine) {
    config = new ConfigService(engine);
  }

  @Override
  public Section resolve(Section section) {
    return new Redirects(this::view).resolve(section);
  }

  @Override
  public long changes() {
    return changes.get();
  }

  @Override
  public void close() {
    changes.incrementAndGet();
    config.close();
  }

  private synchronized ConfigView view(ConfigQuery query) {
    if (!watched.contains(query)) {
      var _ = config.listen(query, _ -> changes.incrementAndGet());
      watched.add(query);
    }
    return config.following().current(query).view();
  }
}
