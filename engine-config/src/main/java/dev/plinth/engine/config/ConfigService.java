package dev.plinth.engine.config;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.Engine;
import dev.plinth.Subscription;
import dev.plinth.config.Config;
import dev.plinth.config.ConfigChange;
import dev.plinth.config.ConfigQuery;
import dev.plinth.config.ConfigView;
import dev.plinth.engine.config.layers.ConfigTypes;
import dev.plinth.engine.config.layers.Tree;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The engine's {@link Config}. */
@ServiceProvider(value = Config.class, attribute = "name=config")
public final class ConfigService implements Config, AutoCloseable {
  private static final int MAX_ATTEMPTS = 1000;

  private final Engine engine;
  private volatile @Nullable Follower follower;

  public ConfigService(Engine engine) {
    this.engine = engine;
  }

  @Override
  public ConfigView view(ConfigQuery query) {
    Follower following = follower;
    Follower.Kept kept = following == null ? null : following.current(query);
    return kept != null && kept.known()
        ? kept.view()
        : read(tree -> Hierarchy.ofKnown(tree, query).view());
  }

  @Override
  public Subscription listen(ConfigQuery query, Consumer<ConfigChange> listener) {
    return following().listen(query, listener);
  }

  @Override
  public void follow() {
    following();
  }

  @Override
  public List<PlatformName> platforms() {
    return read(tree -> tree.platforms().list());
  }

  @Override
  public List<String> types() {
    return read(tree -> ConfigTypes.of(tree, ConfigQuery.of("Engine")));
  }

  @Override
  public PlatformInfo resolve(PlatformInfo descriptor) {
    return read(tree -> new Redirects(tree).resolve(descriptor));
  }

  @Override
  public synchronized void close() {
    Follower following = follower;
    follower = null;
    if (following != null) {
      following.close();
    }
  }

  synchronized Follower following() {
    Follower following = follower;
    if (following == null) {
      following = new Follower(engine, query -> read(tree -> keep(tree, query)));
      follower = following;
    }
    return following;
  }

  private static Follower.Kept keep(Tree tree, ConfigQuery query) {
    ConfigView view = new Hierarchy(tree, query).view();
    boolean known = query.platform().map(tree.platforms()::isKnown).orElse(true);
    return new Follower.Kept(view, tree.platforms().present(), tree.visited(), known);
  }

  /** Reads from one snapshot of the registry, and starts again if a platform changed meanwhile. */
  @SuppressWarnings("ReferenceEquality") // The registry keeps one list until something changes.
  private <T> T read(Function<Tree, T> reading) {
    for (int attempt = 0; ; attempt++) {
      Tree tree = Tree.of(engine);
      try {
        return reading.apply(tree);
      } catch (RuntimeException e) {
        boolean moved =
            tree.platforms().present() != engine.platforms().all()
                || !tree.platforms().present().stream().allMatch(Platform::isPresent);
        if (!moved || attempt == MAX_ATTEMPTS) {
          throw e;
        }
        // A platform's files are revoked a moment before the registry drops it.
        LockSupport.parkNanos(1_000_000);
      }
    }
  }
}
