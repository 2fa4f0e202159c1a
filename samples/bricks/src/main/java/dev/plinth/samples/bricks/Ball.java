package dev.plinth.samples.bricks;

/** A ball: its centre, and its direction as a vector of length one. */
final class Ball {
  static final float RADIUS = 3.5f;

  boolean live;
  float x;
  float y;
  float dx;
  float dy;

  /** Heads up, at an angle in radians to the right of straight up. */
  void aim(double angle) {
    // StrictMath gives the same bits on every machine, which a replay relies on.
    dx = (float) StrictMath.sin(angle);
    dy = (float) -StrictMath.cos(angle);
  }
}
