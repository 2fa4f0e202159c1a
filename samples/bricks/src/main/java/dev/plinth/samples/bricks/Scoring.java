package dev.plinth.samples.bricks;

import dev.plinth.blueprint.World;
import dev.plinth.blueprint.value.ScriptObject;

/** What things are worth. The rules are the Blueprint in {@code Content/Scoring}. */
final class Scoring {
  private final World world;
  private final ScriptObject rules;

  // Kept, so that scoring makes no garbage.
  private final double[] brick = new double[3];
  private final double[] cleared = new double[2];

  Scoring(World world) {
    this.world = world;
    this.rules = world.single("Scoring");
  }

  /** Lets the Blueprint's time pass, and takes up a saved edit. */
  void tick(float seconds) {
    world.tick(seconds);
  }

  /**
   * The points for breaking a brick.
   *
   * @param row 0 at the top, where bricks are worth most
   * @param streak how many have broken since a ball last touched the paddle, this one included
   */
  int forBrick(int row, int streak, int level) {
    brick[0] = Wall.ROWS - row;
    brick[1] = streak;
    brick[2] = level;
    return (int) rules.evaluate("ForBrick", brick);
  }

  /** The bonus for clearing a level. */
  int forLevel(int level, int lives) {
    cleared[0] = level;
    cleared[1] = lives;
    return (int) rules.evaluate("ForLevel", cleared);
  }
}
