package dev.plinth.blueprint.library;

import dev.plinth.blueprint.World;
import dev.plinth.blueprint.value.Quat;
import dev.plinth.blueprint.value.Vector;
import dev.plinth.blueprint.value.Vector2D;

/** Vectors in a plane. */
public final class Vector2DFunctions {
  private Vector2DFunctions() {}

  public static Vector2D BreakVector2D(Vector2D a) {
    return a;
  }

  public static Vector2D Set2D(Vector2D target, double x, double y) {
    return new Vector2D(x, y);
  }

  public static Vector2D Conv_VectorToVector2D(Vector a) {
    return new Vector2D(a.x(), a.y());
  }

  public static Vector Conv_Vector2DToVector(Vector2D a, double z) {
    return new Vector(a.x(), a.y(), z);
  }

  public static Vector2D Add_Vector2DVector2D(Vector2D a, Vector2D b) {
    return new Vector2D(a.x() + b.x(), a.y() + b.y());
  }

  public static Vector2D Subtract_Vector2DVector2D(Vector2D a, Vector2D b) {
    return new Vector2D(a.x() - b.x(), a.y() - b.y());
  }

  public static Vector2D Multiply_Vector2DVector2D(Vector2D a, Vector2D b) {
    return new Vector2D(a.x() * b.x(), a.y() * b.y());
  }

  public static Vector2D Multiply_Vector2DFloat(Vector2D a, double b) {
    return new Vector2D(a.x() * b, a.y() * b);
  }

  public static Vector2D Divide_Vector2DVector2D(World world, Vector2D a, Vector2D b) {
    return Conv_VectorToVector2D(
        VectorFunctions.Divide_VectorVector(
            world, Conv_Vector2DToVector(a, 0), Conv_Vector2DToVector(b, 1)));
  }

  public static Vector2D Divide_Vector2DFloat(World world, Vector2D a, double b) {
    return Divide_Vector2DVector2D(world, a, new Vector2D(b, b));
  }

  public static double DotProduct2D(Vector2D a, Vector2D b) {
    return a.x() * b.x() + a.y() * b.y();
  }

  public static double VSize2D(Vector2D a) {
    return Math.sqrt(DotProduct2D(a, a));
  }

  public static double Distance2D(Vector2D a, Vector2D b) {
    return VSize2D(Subtract_Vector2DVector2D(a, b));
  }

  public static double GetAbsMax2D(Vector2D a) {
    return Math.max(Math.abs(a.x()), Math.abs(a.y()));
  }

  public static Vector2D Normal2D(Vector2D a) {
    return Conv_VectorToVector2D(VectorFunctions.Normal(Conv_Vector2DToVector(a, 0)));
  }

  public static boolean EqualEqual_Vector2DVector2D(Vector2D a, Vector2D b, double tolerance) {
    return GetAbsMax2D(Subtract_Vector2DVector2D(a, b)) <= tolerance;
  }

  public static boolean NotEqual_Vector2DVector2D(Vector2D a, Vector2D b, double tolerance) {
    return !EqualEqual_Vector2DVector2D(a, b, tolerance);
  }

  public static Vector2D Subtract_Vector2DFloat(Vector2D a, double b) {
    return new Vector2D(a.x() - b, a.y() - b);
  }

  public static Vector2D GetRotated2D(Vector2D a, double degrees) {
    return Conv_VectorToVector2D(
        Quat.about(Vector.UP, degrees).rotate(Conv_Vector2DToVector(a, 0)));
  }

  public static Vector2D ClampAxes2D(Vector2D a, double min, double max) {
    return new Vector2D(
        RealFunctions.FClamp(a.x(), min, max), RealFunctions.FClamp(a.y(), min, max));
  }

  public static boolean EqualExactly_Vector2DVector2D(Vector2D a, Vector2D b) {
    return a.x() == b.x() && a.y() == b.y();
  }

  public static boolean IsZero2D(Vector2D a) {
    return a.x() == 0 && a.y() == 0;
  }

  public static Vector2D Vector2DInterpTo(
      Vector2D current, Vector2D target, double seconds, double speed) {
    return Conv_VectorToVector2D(
        VectorFunctions.VInterpTo(
            Conv_Vector2DToVector(current, 0), Conv_Vector2DToVector(target, 0), seconds, speed));
  }

  public static Vector2D Vector2DInterpTo_Constant(
      Vector2D current, Vector2D target, double seconds, double speed) {
    return Conv_VectorToVector2D(
        VectorFunctions.VInterpTo_Constant(
            Conv_Vector2DToVector(current, 0), Conv_Vector2DToVector(target, 0), seconds, speed));
  }
}
