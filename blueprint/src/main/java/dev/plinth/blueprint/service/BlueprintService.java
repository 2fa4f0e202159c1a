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
import dev.plinth.blueprint.handlers.StandardNodes;
import dev.plinth.blueprint.node.NodeExpansion;
import dev.plinth.blueprint.node.NodeHandler;
import dev.plinth.blueprint.reload.ReloadingWorld;
import dev.plinth.log.LogCategory;
import dev.plinth.log.Verbosity;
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
  private final Set<ReloadingWorld> worlds = Collections.newSetFromMap(new WeakHashMap<>());
  private final List<Subscription> subscriptions = new CopyOnWriteArrayList<>();
  private @Nullable ReloadingWorld project;

  public BlueprintService(Engine engine) {
    this.engine = engine;
    for (Class<?> type : List.of(NodeExpansion.class, NodeHandler.class, FunctionLibrary.class)) {
      subscriptions.add(
          engine.onExtensionsChanged(type, () -> worlds().forEach(ReloadingWorld::paletteChanged)));
    }
  }

  @Override
  public synchronized World project() {
    if (project == null) {
      ReloadingWorld world = newWorld();
      LogCategory log = engine.logs().category("LogBlueprint");
      world.listen(new LogListener(log));
      subscriptions.add(new SaveWatch(world, message -> log.log(Verbosity.Warning, message)));
      project = world;
    }
    return project;
  }

  @Override
  public synchronized ReloadingWorld newWorld() {
    ReloadingWorld world = new ReloadingWorld(this::palette);
    world.search(engine.directories().project().resolve("Content"));
    worlds.add(world);
    return world;
  }

  @Override
  public void close() {
    subscriptions.forEach(Subscription::close);
  }

  private synchronized List<ReloadingWorld> worlds() {
    return List.copyOf(worlds);
  }

  /** Made for each compile and not kept, so that only compiled code holds on to a bundle. */
  private Palette palette() {
    return StandardNodes.PALETTE.with(
        present(NodeExpansion.class), present(NodeHandler.class), present(FunctionLibrary.class));
  }

  private <T> List<T> present(Class<T> type) {
    List<T> services = new ArrayList<>();
    for (Extension<T> extension : engine.extensions(type).reversed()) {
      try {
        services.add(extension.get());
      } catch (PlinthException leftOrFailed) {
        // The registry has logged the failure, and each graph reports the nodes that it lacks.
      }
    }
    return services;
  }
}
