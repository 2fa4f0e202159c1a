package dev.plinth.blueprint;

import dev.plinth.blueprint.compile.Palette;
import dev.plinth.blueprint.runtime.LiveWorld;

/** Makes worlds without an engine, for tests and tools. */
public final class Worlds {
  private Worlds() {}

  /** A world with the standard nodes and functions. */
  public static World create() {
    return new LiveWorld(Palette::standard);
  }
}
