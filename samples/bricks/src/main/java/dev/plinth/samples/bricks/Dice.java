package dev.plinth.samples.bricks;

/**
 * A random generator that is part of the state, so that a replay and a new build see the same
 * rolls.
 */
final class Dice {
  private int seed = 1;

  /** Mixes in something that the player decided, such as the moment of a serve. */
  void stir(long entropy) {
    seed += (int) entropy;
  }

  /** A number from 0 up to but not including 1. */
  float roll() {
    seed = seed * 1_664_525 + 1_013_904_223;
    return (seed >>> 8) / (float) (1 << 24);
  }
}
