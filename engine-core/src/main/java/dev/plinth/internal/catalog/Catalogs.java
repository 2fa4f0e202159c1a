package dev.plinth.internal.catalog;

import dev.plinth.paths.Directories;

/** The kernel's service that gives the catalog. Safe on any thread. */
public interface Catalogs {
  /** The engine's platforms in any state, and those that these directories have folders for now. */
  PlatformCatalog of(Directories directories);
}
