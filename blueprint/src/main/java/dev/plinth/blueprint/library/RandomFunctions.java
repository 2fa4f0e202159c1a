package dev.plinth.blueprint.library;

import dev.plinth.blueprint.World;
import dev.plinth.blueprint.value.Quat;
import dev.plinth.blueprint.value.Struct;
import dev.plinth.blueprint.value.Type;
import dev.plinth.blueprint.value.Vector;
import java.util.SplittableRandom;

/**
 * Draws from the world's seeded numbers, or from a stream. Unreal 5.2 moved a stream's pin to the
 * front.
 */
public final class RandomFunctions {
  private RandomFunctions() {}

  /** A number from a stream, and the stream after that draw, which goes back through its pin. */
  public record Drawn(Object value, Struct stream) {}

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

  public static Vector RandomUnitVector(World world) {
    return RandomUnitVectorInConeInDegrees(world, Vector.UP, 180);
  }

  public static Vector RandomUnitVectorInConeInDegrees(
      World world, Vector direction, double halfAngle) {
    Vector axis = VectorFunctions.Normal(direction);
    // Equal steps of height on a sphere have equal areas.
    double height =
        RandomFloatInRange(world, RealFunctions.DegCos(RealFunctions.FClamp(halfAngle, 0, 180)), 1);
    Vector side =
        Quat.about(axis, 360 * RandomFloat(world))
            .rotate(RotationFunctions.across(Vector.UP, axis));
    return axis.times(height).plus(side.times(axis.length() * Math.sqrt(1 - height * height)));
  }

  public static Vector RandomPointInBoundingBox(World world, Vector centre, Vector half) {
    return centre.plus(
        new Vector(
            RandomFloatInRange(world, -half.x(), half.x()),
            RandomFloatInRange(world, -half.y(), half.y()),
            RandomFloatInRange(world, -half.z(), half.z())));
  }

  public static Struct MakeRandomStream(int seed) {
    return Struct.EMPTY.with("InitialSeed", Type.INT, seed);
  }

  public static Drawn RandomFloatFromStream(Struct stream) {
    return RandomFloatInRangeFromStream(stream, 0, 1);
  }

  public static Drawn RandomFloatInRangeFromStream(Struct stream, double min, double max) {
    int draws = GridFunctions.whole(stream, "Draws");
    double share = scrambled(((long) GridFunctions.whole(stream, "InitialSeed") << 32) + draws);
    return new Drawn(
        RealFunctions.Lerp(min, max, share), stream.with("Draws", Type.INT, draws + 1));
  }

  public static Drawn RandomFloatInRangeFromStream(double min, double max, Struct stream) {
    return RandomFloatInRangeFromStream(stream, min, max);
  }

  public static Drawn RandomIntegerInRangeFromStream(Struct stream, int min, int max) {
    Drawn real = RandomFloatInRangeFromStream(stream, min, Math.max(min, max) + 1.0);
    return new Drawn(RealFunctions.FFloor((Double) real.value()), real.stream());
  }

  public static Drawn RandomIntegerInRangeFromStream(int min, int max, Struct stream) {
    return RandomIntegerInRangeFromStream(stream, min, max);
  }

  /** A share from 0 up to 1 that depends on a number alone, and that a float holds exactly. */
  static double scrambled(long number) {
    return new SplittableRandom(number).nextInt(1 << 24) / (double) (1 << 24);
  }
}
