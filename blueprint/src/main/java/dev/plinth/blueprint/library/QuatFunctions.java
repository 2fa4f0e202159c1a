package dev.plinth.blueprint.library;

import dev.plinth.blueprint.value.Quat;
import dev.plinth.blueprint.value.Rotator;
import dev.plinth.blueprint.value.Vector;

/** Quaternions. */
public final class QuatFunctions {
  private QuatFunctions() {}

  public static Quat BreakQuat(Quat a) {
    return a;
  }

  public static Quat Quat_SetComponents(Quat target, double x, double y, double z, double w) {
    return new Quat(x, y, z, w);
  }

  public static Vector Quat_GetAxisX(Quat a) {
    return a.rotate(Vector.FORWARD);
  }

  public static double Quat_Size(Quat a) {
    return Math.sqrt(a.dot(a));
  }

  public static boolean Quat_IsFinite(Quat a) {
    return Double.isFinite(a.x())
        && Double.isFinite(a.y())
        && Double.isFinite(a.z())
        && Double.isFinite(a.w());
  }

  public static boolean Quat_IsNormalized(Quat a) {
    return Math.abs(1 - a.dot(a)) < 0.01;
  }

  public static Quat Quat_Normalized(Quat a, double tolerance) {
    return a.dot(a) < tolerance || a.dot(a) == 0 ? Quat.IDENTITY : mix(a, 1 / Quat_Size(a), a, 0);
  }

  public static Quat Quat_Slerp(Quat a, Quat b, double alpha) {
    double sign = a.dot(b) < 0 ? -1 : 1;
    double angle = StrictMath.acos(Math.min(1, sign * a.dot(b)));
    return Quat_Normalized(
        angle < 1e-3
            ? mix(a, 1 - alpha, b, sign * alpha)
            : mix(a, StrictMath.sin((1 - alpha) * angle), b, sign * StrictMath.sin(alpha * angle)),
        0);
  }

  public static Vector Quat_GetAxisY(Quat a) {
    return a.rotate(Vector.RIGHT);
  }

  public static Vector Quat_GetAxisZ(Quat a) {
    return a.rotate(Vector.UP);
  }

  /** X is the roll, Y the pitch and Z the yaw. */
  public static Quat Quat_MakeFromEuler(Vector degrees) {
    return new Rotator(degrees.y(), degrees.z(), degrees.x()).quat();
  }

  /** Of a quaternion whose W is 0. */
  public static Quat Quat_Exp(Quat a) {
    Vector axis = new Vector(a.x(), a.y(), a.z());
    return Quat.about(axis.normal(0), Math.toDegrees(2 * axis.length()));
  }

  /** Of a quaternion of length 1. */
  public static Quat Quat_Log(Quat a) {
    Vector axis = new Vector(a.x(), a.y(), a.z());
    Vector half = axis.normal(0).times(StrictMath.atan2(axis.length(), a.w()));
    return new Quat(half.x(), half.y(), half.z(), 0);
  }

  static Quat mix(Quat a, double s, Quat b, double t) {
    return new Quat(
        a.x() * s + b.x() * t, a.y() * s + b.y() * t, a.z() * s + b.z() * t, a.w() * s + b.w() * t);
  }
}
