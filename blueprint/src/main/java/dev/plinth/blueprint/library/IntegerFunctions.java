package dev.plinth.blueprint.library;

import dev.plinth.blueprint.World;

/** Integers, which wrap, and bytes, which are unsigned. */
public final class IntegerFunctions {
  private IntegerFunctions() {}

  public static int Add_IntInt(int a, int b) {
    return a + b;
  }

  public static int Subtract_IntInt(int a, int b) {
    return a - b;
  }

  public static int Multiply_IntInt(int a, int b) {
    return a * b;
  }

  public static int Divide_IntInt(World world, int a, int b) {
    return b == 0 ? byZero(world) : a / b;
  }

  public static int Percent_IntInt(World world, int a, int b) {
    return b == 0 ? byZero(world) : a % b;
  }

  public static boolean EqualEqual_IntInt(int a, int b) {
    return a == b;
  }

  public static boolean NotEqual_IntInt(int a, int b) {
    return a != b;
  }

  public static boolean Less_IntInt(int a, int b) {
    return a < b;
  }

  public static boolean LessEqual_IntInt(int a, int b) {
    return a <= b;
  }

  public static boolean Greater_IntInt(int a, int b) {
    return a > b;
  }

  public static boolean GreaterEqual_IntInt(int a, int b) {
    return a >= b;
  }

  public static boolean InRange_IntInt(
      int value, int min, int max, boolean withMin, boolean withMax) {
    return RealFunctions.InRange_FloatFloat(value, min, max, withMin, withMax);
  }

  public static int And_IntInt(int a, int b) {
    return a & b;
  }

  public static int Or_IntInt(int a, int b) {
    return a | b;
  }

  public static int Xor_IntInt(int a, int b) {
    return a ^ b;
  }

  public static int Not_Int(int a) {
    return ~a;
  }

  public static int Min(int a, int b) {
    return Math.min(a, b);
  }

  public static int Max(int a, int b) {
    return Math.max(a, b);
  }

  public static int Clamp(int value, int min, int max) {
    return value < min ? min : Math.min(value, max);
  }

  /** Both ends are in the range, so the number after the maximum is the minimum. */
  public static int Wrap(int value, int min, int max) {
    return max <= min ? max : (int) (min + Math.floorMod((long) value - min, (long) max - min + 1));
  }

  public static int Abs_Int(int a) {
    return Math.abs(a);
  }

  public static double Conv_IntToDouble(int a) {
    return a;
  }

  public static boolean Conv_IntToBool(int a) {
    return a != 0;
  }

  public static int Conv_IntToByte(int a) {
    return a & 0xFF;
  }

  public static long Conv_IntToInt64(int a) {
    return a;
  }

  public static int Multiply_ByteByte(int a, int b) {
    return (a * b) & 0xFF;
  }

  public static int Add_ByteByte(int a, int b) {
    return (a + b) & 0xFF;
  }

  public static int Subtract_ByteByte(int a, int b) {
    return (a - b) & 0xFF;
  }

  public static long Subtract_Int64Int64(long a, long b) {
    return a - b;
  }

  public static long Multiply_Int64Int64(long a, long b) {
    return a * b;
  }

  public static long Divide_Int64Int64(World world, long a, long b) {
    return b == 0 ? byZero(world) : a / b;
  }

  public static long Percent_Int64Int64(World world, long a, long b) {
    return b == 0 ? byZero(world) : a % b;
  }

  public static boolean EqualEqual_Int64Int64(long a, long b) {
    return a == b;
  }

  public static boolean NotEqual_Int64Int64(long a, long b) {
    return a != b;
  }

  public static boolean Less_Int64Int64(long a, long b) {
    return a < b;
  }

  public static boolean LessEqual_Int64Int64(long a, long b) {
    return a <= b;
  }

  public static boolean Greater_Int64Int64(long a, long b) {
    return a > b;
  }

  public static boolean GreaterEqual_Int64Int64(long a, long b) {
    return a >= b;
  }

  public static long Abs_Int64(long a) {
    return Math.abs(a);
  }

  public static long ClampInt64(long value, long min, long max) {
    return value < min ? min : Math.min(value, max);
  }

  public static long And_Int64Int64(long a, long b) {
    return a & b;
  }

  public static long Or_Int64Int64(long a, long b) {
    return a | b;
  }

  public static long Xor_Int64Int64(long a, long b) {
    return a ^ b;
  }

  public static long Not_Int64(long a) {
    return ~a;
  }

  static int byZero(World world) {
    world.warn("blueprint-divide-by-zero", "division by zero gives 0");
    return 0;
  }
}
