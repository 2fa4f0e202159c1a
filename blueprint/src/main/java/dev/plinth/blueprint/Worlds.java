package dev.plinth.blueprint;

import java.util.ServiceLoader;

/** Makes worlds without an engine, for tests and tools. */
public final class Worlds {
  private Worlds() {}

  /** A world with the standard nodes and functions. */
  public static World create() {
    // Found by ServiceLoader, so that the API does not depend on the compiler.
    return ServiceLoader.load(World.class, Worlds.class.getClassLoader()).findFirst().orElseThrow();
  }
}
