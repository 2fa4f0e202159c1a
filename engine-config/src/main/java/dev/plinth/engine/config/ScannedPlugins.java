package dev.plinth.engine.config;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.Engine;
import dev.plinth.engine.config.layers.PluginScanner;
import dev.plinth.engine.config.layers.Tree;
import dev.plinth.internal.catalog.ProjectPlugins;
import java.nio.file.Path;
import java.util.List;

/** Lets other features ask the scanner. */
@ServiceProvider(ProjectPlugins.class)
public final class ScannedPlugins implements ProjectPlugins {
  private final Engine engine;

  public ScannedPlugins(Engine engine) {
    this.engine = engine;
  }

  @Override
  public List<Path> folders() {
    return PluginScanner.foldersInProject(Tree.of(engine));
  }
}
