package dev.plinth.blueprint.library;

import dev.plinth.blueprint.World;

/** Draws from the world's seeded numbers. */
public final class RandomFunctions {
  private RandomFunctions() {}

  public static boolean RandomBool(World world) {
    return world.random().nextBoolean();
  }

  public static double RandomFloat(World world) {
    return world.random().nextDouble();
  }

  public static double RandomFloatInRange(World world, double min, double max) {
    return RealFunctions.Lerp(min, max, RandomFloat(world));
  }

  public static int RandomInteger(World world, int max) {
    return max <= 0 ? 0 : world.random().nextInt(max);
  }

  public static int RandomIntegerInRange(World world, int min, int max) {
    return max <= min ? min : (int) world.random().nextLong(min, max + 1L);
  }
}
