package dev.plinth.blueprint;

import org.osgi.annotation.versioning.ProviderType;

/** The engine's Blueprint service. Safe on any thread. */
@ProviderType
public interface Blueprints {
  /**
   * The project's one world, whose classes are those under {@code Content/}. It follows saved
   * files, outlives a game's builds, and logs to {@code LogBlueprint}.
   */
  World project();

  /** A new world with the nodes and functions that bundles give. It watches no files. */
  World newWorld();
}
