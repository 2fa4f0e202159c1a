package dev.plinth.blueprint.library;

import dev.plinth.blueprint.World;
import dev.plinth.blueprint.value.ScriptArray;
import dev.plinth.blueprint.value.Vector;

/** Maths over arrays, and over time. */
public final class SeriesFunctions {
  private SeriesFunctions() {}

  /** The first place of the greatest or the least value, which is -1 for an empty array. */
  public record Extreme(int index, double value) {}

  /** What is left of a division, and how often the divisor went in. */
  public record Division(double remainder, int returnValue) {}

  public static Extreme MaxOfFloatArray(ScriptArray values) {
    return extreme(values, 1);
  }

  public static Extreme MinOfFloatArray(ScriptArray values) {
    return extreme(values, -1);
  }

  public static Vector GetVectorArrayAverage(ScriptArray vectors) {
    return vectors.toList().stream()
        .map(Vector.class::cast)
        .reduce(Vector.ZERO, Vector::plus)
        .times(RealFunctions.SafeDivide(1, vectors.size()));
  }

  public static Division FMod(World world, double dividend, double divisor) {
    double remainder = RealFunctions.Percent_FloatFloat(world, dividend, divisor);
    return new Division(
        remainder, (int) Math.rint(RealFunctions.SafeDivide(dividend - remainder, divisor)));
  }

  /** From 0 to 1, and 1 at the start of each pulse. The phase is a share of a pulse. */
  public static double MakePulsatingValue(double time, double pulsesPerSecond, double phase) {
    return 0.5 + 0.5 * StrictMath.cos(2 * Math.PI * (time * pulsesPerSecond + phase));
  }

  /** Smooth noise from -1 to 1, which is 0 at each whole number. */
  public static double PerlinNoise1D(double x) {
    long cell = (long) Math.floor(x);
    double t = x - Math.floor(x);
    double fade = t * t * t * (t * (6 * t - 15) + 10);
    return 2 * RealFunctions.Lerp(slope(cell) * t, slope(cell + 1) * (t - 1), fade);
  }

  private static double slope(long cell) {
    return 2 * RandomFunctions.scrambled(cell) - 1;
  }

  private static Extreme extreme(ScriptArray values, int sign) {
    Extreme best = new Extreme(-1, 0);
    for (int i = 0; i < values.size(); i++) {
      if (i == 0 || sign * values.realAt(i) > sign * best.value()) {
        best = new Extreme(i, values.realAt(i));
      }
    }
    return best;
  }
}
