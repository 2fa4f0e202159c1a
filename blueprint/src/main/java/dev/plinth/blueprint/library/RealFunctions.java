package dev.plinth.blueprint.library;

import dev.plinth.blueprint.World;

/** Reals. Trigonometry is strict, so that a recording replays on any machine. */
public final class RealFunctions {
  private RealFunctions() {}

  public static double Add_DoubleDouble(double a, double b) {
    return a + b;
  }

  public static double Subtract_DoubleDouble(double a, double b) {
    return a - b;
  }

  public static double Multiply_DoubleDouble(double a, double b) {
    return a * b;
  }

  public static double Multiply_IntFloat(int a, double b) {
    return a * b;
  }

  public static double Divide_DoubleDouble(World world, double a, double b) {
    return b == 0 ? IntegerFunctions.byZero(world) : a / b;
  }

  public static double Percent_FloatFloat(World world, double a, double b) {
    return b == 0 ? IntegerFunctions.byZero(world) : a % b;
  }

  public static double SafeDivide(double a, double b) {
    return b == 0 ? 0 : a / b;
  }

  public static boolean EqualEqual_DoubleDouble(double a, double b) {
    return a == b;
  }

  public static boolean NotEqual_DoubleDouble(double a, double b) {
    return a != b;
  }

  public static boolean Less_DoubleDouble(double a, double b) {
    return a < b;
  }

  public static boolean LessEqual_DoubleDouble(double a, double b) {
    return a <= b;
  }

  public static boolean Greater_DoubleDouble(double a, double b) {
    return a > b;
  }

  public static boolean GreaterEqual_DoubleDouble(double a, double b) {
    return a >= b;
  }

  public static boolean NearlyEqual_FloatFloat(double a, double b, double tolerance) {
    return Math.abs(a - b) <= tolerance;
  }

  public static boolean InRange_FloatFloat(
      double value, double min, double max, boolean withMin, boolean withMax) {
    return (withMin ? value >= min : value > min) && (withMax ? value <= max : value < max);
  }

  public static double Abs(double a) {
    return Math.abs(a);
  }

  public static double FClamp(double value, double min, double max) {
    return value < min ? min : Math.min(value, max);
  }

  public static double FWrap(double value, double min, double max) {
    double span = max - min;
    if (span <= 0) {
      return max;
    }
    return value < min
        ? value + span * Math.ceil((min - value) / span)
        : value > max ? value - span * Math.ceil((value - max) / span) : value;
  }

  public static int FTrunc(double a) {
    return (int) a;
  }

  public static int FFloor(double a) {
    return (int) Math.floor(a);
  }

  public static int FCeil(double a) {
    return (int) Math.ceil(a);
  }

  public static int Round(double a) {
    return (int) Math.round(a);
  }

  public static double Fraction(double a) {
    return a % 1;
  }

  public static double SignOfFloat(double a) {
    return Math.signum(a);
  }

  public static double Square(double a) {
    return a * a;
  }

  public static double Sqrt(World world, double a) {
    if (a < 0) {
      world.warn("blueprint-negative-root", "the square root of a negative number gives 0");
      return 0;
    }
    return Math.sqrt(a);
  }

  public static double Log(World world, double a, double base) {
    return Divide_DoubleDouble(world, StrictMath.log(a), StrictMath.log(base));
  }

  public static double DegSin(double a) {
    return StrictMath.sin(Math.toRadians(a));
  }

  public static double DegCos(double a) {
    return StrictMath.cos(Math.toRadians(a));
  }

  public static double DegAcos(double a) {
    return Math.toDegrees(StrictMath.acos(FClamp(a, -1, 1)));
  }

  public static double GetPI() {
    return Math.PI;
  }

  public static double Lerp(double a, double b, double alpha) {
    return a + alpha * (b - a);
  }

  public static double NormalizeToRange(double value, double min, double max) {
    return min == max ? (value < min ? 0 : 1) : (value - min) / (max - min);
  }

  public static double MapRangeUnclamped(
      double value, double inA, double inB, double outA, double outB) {
    return Lerp(outA, outB, NormalizeToRange(value, inA, inB));
  }

  public static double MapRangeClamped(
      double value, double inA, double inB, double outA, double outB) {
    return Lerp(outA, outB, FClamp(NormalizeToRange(value, inA, inB), 0, 1));
  }

  public static double FInterpTo(double current, double target, double seconds, double speed) {
    return Lerp(current, target, approach(seconds, speed));
  }

  public static double FInterpTo_Constant(
      double current, double target, double seconds, double speed) {
    return current + FClamp(target - current, -speed * seconds, speed * seconds);
  }

  public static double GridSnap_Float(double a, double grid) {
    return grid == 0 ? a : Math.floor(a / grid + 0.5) * grid;
  }

  /** The share of the way that an easing step covers. With no speed it arrives at once. */
  static double approach(double seconds, double speed) {
    return speed <= 0 ? 1 : FClamp(seconds * speed, 0, 1);
  }
}
