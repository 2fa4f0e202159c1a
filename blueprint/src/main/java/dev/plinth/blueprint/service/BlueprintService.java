package dev.plinth.blueprint.service;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.Engine;
import dev.plinth.Extension;
import dev.plinth.PlinthException;
import dev.plinth.Subscription;
import dev.plinth.blueprint.Blueprints;
import dev.plinth.blueprint.FunctionLibrary;
import dev.plinth.blueprint.World;
import dev.plinth.blueprint.compile.Palette;
import dev.plinth.blueprint.node.NodeExpansion;
import dev.plinth.blueprint.node.NodeHandler;
import dev.plinth.blueprint.runtime.LiveWorld;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** Gives worlds whose nodes and functions follow the bundles that are present. */
@ServiceProvider(Blueprints.class)
public final class BlueprintService implements Blueprints, AutoCloseable {
  private final Engine engine;
  private final Set<LiveWorld> worlds = Collections.newSetFromMap(new WeakHashMap<>());
  private final List<Subscription> subscriptions = new CopyOnWriteArrayList<>();
  private @Nullable LiveWorld project;

  public BlueprintService(Engine engine) {
    this.engine = engine;
    for (Class<?> type : List.of(NodeExpansion.class, NodeHandler.class, FunctionLibrary.class)) {
      subscriptions.add(
          engine.onExtensionsChanged(type, () -> worlds().forEach(LiveWorld::paletteChanged)));
    }
  }

  @Override
  public synchronized World project() {
    if (project == null) {
      LiveWorld world = newWorld();
      world.listen(new LogListener(engine.logs().category("LogBlueprint")));
      subscriptions.add(new SaveWatch(world));
      project = world;
    }
    return project;
  }

  @Override
  public synchronized LiveWorld newWorld() {
    LiveWorld world = new LiveWorld(this::palette);
    world.search(engine.directories().project().resolve("Content"));
    worlds.add(world);
    return world;
  }

  @Override
  public void close() {
    subscriptions.forEach(Subscription::close);
  }

  private synchronized List<LiveWorld> worlds() {
    return List.copyOf(worlds);
  }

  /** Made for each compile and not kept, so that only compiled code holds on to a bundle. */
  private Palette palette() {
    return Palette.standard()
        .with(
            present(NodeExpansion.class),
            present(NodeHandler.class),
            present(FunctionLibrary.class));
  }

  private <T> List<T> present(Class<T> type) {
    List<T> services = new ArrayList<>();
    for (Extension<T> extension : engine.extensions(type).reversed()) {
      try {
        services.add(extension.get());
      } catch (PlinthException leftOrFailed) {
        // The registry reports it, under the platform's own name; graphs report the nodes that they
        // lack.
      }
    }
    return services;
  }
}
