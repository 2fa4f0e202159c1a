package dev.plinth.hal;

import java.io.IOException;

/** Reads gamepads. Safe on any thread. */
public interface PlatformGamepad {
  /**
   * Starts to follow every pad that is plugged in, now or later.
   *
   * @throws IOException if the platform's pads cannot be read
   */
  Pads open() throws IOException;

  /** All the pads, acting as one. For one thread at a time. */
  interface Pads extends HalResource {
    /** Appends what changed since the last call. A pad that is unplugged lets go of its keys. */
    void poll(InputEvents into);

    /** How many pads the last {@link #poll} found. */
    int count();
  }
}
