package dev.plinth.blueprint.library;

import dev.plinth.blueprint.World;
import dev.plinth.blueprint.value.Vector;
import dev.plinth.blueprint.value.Vector4;

/** Vectors in space. */
public final class VectorFunctions {
  private VectorFunctions() {}

  public static Vector BreakVector(Vector a) {
    return a;
  }

  public static Vector4 BreakVector4(Vector4 a) {
    return a;
  }

  public static Vector Conv_DoubleToVector(double a) {
    return new Vector(a, a, a);
  }

  public static Vector Multiply_VectorVector(Vector a, Vector b) {
    return new Vector(a.x() * b.x(), a.y() * b.y(), a.z() * b.z());
  }

  public static Vector Divide_VectorVector(World world, Vector a, Vector b) {
    return b.x() == 0 || b.y() == 0 || b.z() == 0
        ? Conv_DoubleToVector(IntegerFunctions.byZero(world))
        : new Vector(a.x() / b.x(), a.y() / b.y(), a.z() / b.z());
  }

  public static Vector Divide_VectorFloat(World world, Vector a, double b) {
    return Divide_VectorVector(world, a, Conv_DoubleToVector(b));
  }

  public static Vector NegateVector(Vector a) {
    return Vector.ZERO.minus(a);
  }

  public static double VSizeSquared(Vector a) {
    return a.dot(a);
  }

  public static double VSizeXY(Vector a) {
    return StrictMath.hypot(a.x(), a.y());
  }

  public static double Vector_Distance(Vector a, Vector b) {
    return a.minus(b).length();
  }

  public static double Vector_Distance2D(Vector a, Vector b) {
    return VSizeXY(a.minus(b));
  }

  public static Vector Vector_GetAbs(Vector a) {
    return new Vector(Math.abs(a.x()), Math.abs(a.y()), Math.abs(a.z()));
  }

  public static double Vector_GetAbsMax(Vector a) {
    return Math.max(Math.abs(a.x()), Math.max(Math.abs(a.y()), Math.abs(a.z())));
  }

  public static Vector Normal(Vector a) {
    return a.normal(1e-8);
  }

  public static Vector Normal(Vector a, double tolerance) {
    return a.normal(tolerance);
  }

  public static Vector ClampVectorSize(Vector a, double min, double max) {
    return Normal(a).times(RealFunctions.FClamp(a.length(), min, max));
  }

  public static boolean EqualEqual_VectorVector(Vector a, Vector b, double tolerance) {
    return Vector_GetAbsMax(a.minus(b)) <= tolerance;
  }

  public static boolean NotEqual_VectorVector(Vector a, Vector b, double tolerance) {
    return !EqualEqual_VectorVector(a, b, tolerance);
  }

  public static Vector VLerp(Vector a, Vector b, double alpha) {
    return a.plus(b.minus(a).times(alpha));
  }

  public static Vector VInterpTo(Vector current, Vector target, double seconds, double speed) {
    return VLerp(current, target, RealFunctions.approach(seconds, speed));
  }

  public static Vector Add_VectorFloat(Vector a, double b) {
    return a.plus(Conv_DoubleToVector(b));
  }

  public static Vector Vector_ClampSizeMax(Vector a, double max) {
    return ClampVectorSize(a, 0, max);
  }

  public static boolean Vector_IsNearlyZero(Vector a, double tolerance) {
    return Vector_GetAbsMax(a) <= tolerance;
  }

  public static Vector Vector_SnappedToGrid(Vector a, double grid) {
    return new Vector(
        RealFunctions.GridSnap_Float(a.x(), grid),
        RealFunctions.GridSnap_Float(a.y(), grid),
        RealFunctions.GridSnap_Float(a.z(), grid));
  }

  public static Vector VInterpTo_Constant(
      Vector current, Vector target, double seconds, double speed) {
    return current.plus(Vector_ClampSizeMax(target.minus(current), Math.max(0, speed * seconds)));
  }

  public static Vector Conv_Vector4ToVector(Vector4 a) {
    return new Vector(a.x(), a.y(), a.z());
  }

  public static boolean EqualExactly_VectorVector(Vector a, Vector b) {
    return a.x() == b.x() && a.y() == b.y() && a.z() == b.z();
  }

  public static double GetMaxElement(Vector a) {
    return Math.max(a.x(), Math.max(a.y(), a.z()));
  }

  public static double GetMinElement(Vector a) {
    return Math.min(a.x(), Math.min(a.y(), a.z()));
  }

  public static Vector Vector_ComponentMax(Vector a, Vector b) {
    return new Vector(Math.max(a.x(), b.x()), Math.max(a.y(), b.y()), Math.max(a.z(), b.z()));
  }

  public static Vector Vector_ComponentMin(Vector a, Vector b) {
    return new Vector(Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.min(a.z(), b.z()));
  }

  public static Vector Vector_Normal2D(Vector a, double tolerance) {
    return new Vector(a.x(), a.y(), 0).normal(tolerance);
  }
}
