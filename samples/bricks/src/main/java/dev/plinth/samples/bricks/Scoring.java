package dev.plinth.samples.bricks;

/** What things are worth. */
final class Scoring {
  private Scoring() {}

  /**
   * The points for breaking a brick.
   *
   * @param row 0 at the top, where bricks are worth most
   * @param streak how many have broken since a ball last touched the paddle, this one included
   */
  static int forBrick(int row, int streak, int level) {
    return 10 * (Wall.ROWS - row) + 5 * level * Math.min(streak - 1, 10);
  }

  /** The bonus for clearing a level. */
  static int forLevel(int level, int lives) {
    return 250 * level * lives;
  }
}
