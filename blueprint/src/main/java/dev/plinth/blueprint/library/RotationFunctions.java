package dev.plinth.blueprint.library;

import dev.plinth.blueprint.value.Quat;
import dev.plinth.blueprint.value.Rotator;
import dev.plinth.blueprint.value.Transform;
import dev.plinth.blueprint.value.Vector;
import java.util.stream.Stream;

/** Rotators and transforms. */
public final class RotationFunctions {
  private RotationFunctions() {}

  public static Rotator MakeRotator(double roll, double pitch, double yaw) {
    return new Rotator(pitch, yaw, roll);
  }

  public static Rotator BreakRotator(Rotator a) {
    return a;
  }

  public static Vector GetForwardVector(Rotator a) {
    return a.quat().rotate(Vector.FORWARD);
  }

  public static Vector GetRightVector(Rotator a) {
    return a.quat().rotate(Vector.RIGHT);
  }

  public static Vector GetUpVector(Rotator a) {
    return a.quat().rotate(Vector.UP);
  }

  public static Rotator MakeRotFromX(Vector x) {
    return new Rotator(
        Math.toDegrees(StrictMath.atan2(x.z(), VectorFunctions.VSizeXY(x))),
        Math.toDegrees(StrictMath.atan2(x.y(), x.x())),
        0);
  }

  public static Rotator MakeRotFromXZ(Vector x, Vector z) {
    Vector forward = VectorFunctions.Normal(x);
    return Rotator.ofAxes(forward, across(z, forward));
  }

  public static Rotator MakeRotFromZ(Vector z) {
    return MakeRotFromZY(z, Vector.UP);
  }

  public static Rotator MakeRotFromZY(Vector z, Vector y) {
    Vector up = VectorFunctions.Normal(z);
    Vector forward = across(y, up);
    return Rotator.ofAxes(forward, up.cross(forward));
  }

  public static Rotator FindLookAtRotation(Vector start, Vector target) {
    return MakeRotFromX(target.minus(start));
  }

  public static Rotator ComposeRotators(Rotator a, Rotator b) {
    return b.quat().times(a.quat()).rotator();
  }

  public static Rotator Multiply_RotatorFloat(Rotator a, double b) {
    return new Rotator(a.pitch() * b, a.yaw() * b, a.roll() * b);
  }

  public static Rotator NormalizedDeltaRotator(Rotator a, Rotator b) {
    return normalized(angles(a).minus(angles(b)));
  }

  public static boolean EqualEqual_RotatorRotator(Rotator a, Rotator b, double tolerance) {
    return VectorFunctions.Vector_GetAbsMax(angles(NormalizedDeltaRotator(a, b))) <= tolerance;
  }

  public static boolean NotEqual_RotatorRotator(Rotator a, Rotator b, double tolerance) {
    return !EqualEqual_RotatorRotator(a, b, tolerance);
  }

  public static Vector GreaterGreater_VectorRotator(Vector a, Rotator b) {
    return b.quat().rotate(a);
  }

  public static Vector LessLess_VectorRotator(Vector a, Rotator b) {
    return b.quat().inverse().rotate(a);
  }

  public static Vector RotateAngleAxis(Vector a, double degrees, Vector axis) {
    return Quat.about(VectorFunctions.Normal(axis), degrees).rotate(a);
  }

  public static Rotator RLerp(Rotator a, Rotator b, double alpha, boolean shortestPath) {
    if (shortestPath) {
      return QuatFunctions.Quat_Slerp(a.quat(), b.quat(), alpha).rotator();
    }
    Vector mixed = VectorFunctions.VLerp(angles(a), angles(b), alpha);
    return new Rotator(mixed.x(), mixed.y(), mixed.z());
  }

  public static Rotator RInterpTo(Rotator current, Rotator target, double seconds, double speed) {
    return normalized(
        angles(current)
            .plus(
                angles(NormalizedDeltaRotator(target, current))
                    .times(RealFunctions.approach(seconds, speed))));
  }

  public static Rotator RInterpTo_Constant(
      Rotator current, Rotator target, double seconds, double speed) {
    Vector delta = angles(NormalizedDeltaRotator(target, current));
    double step = speed <= 0 ? 360 : speed * seconds;
    return normalized(
        angles(current)
            .plus(
                new Vector(
                    RealFunctions.FClamp(delta.x(), -step, step),
                    RealFunctions.FClamp(delta.y(), -step, step),
                    RealFunctions.FClamp(delta.z(), -step, step))));
  }

  public static double NormalizeAxis(double degrees) {
    return degrees - 360 * Math.ceil((degrees - 180) / 360);
  }

  public static double ClampAxis(double degrees) {
    return degrees - 360 * Math.floor(degrees / 360);
  }

  /** The range sweeps clockwise from one angle to the other. Outside it, the nearer end counts. */
  public static double ClampAngle(double degrees, double from, double to) {
    double span = ClampAxis(to - from);
    double swept = ClampAxis(degrees - from);
    return NormalizeAxis(swept <= span ? degrees : swept - span <= 360 - swept ? to : from);
  }

  public static Transform BreakTransform(Transform a) {
    return a;
  }

  public static Transform Conv_VectorToTransform(Vector location) {
    return new Transform(location, Rotator.ZERO, Vector.ONE);
  }

  public static Vector TransformLocation(Transform t, Vector a) {
    return t.rotation()
        .quat()
        .rotate(VectorFunctions.Multiply_VectorVector(a, t.scale()))
        .plus(t.location());
  }

  public static Vector InverseTransformLocation(Transform t, Vector a) {
    return unscaled(LessLess_VectorRotator(a.minus(t.location()), t.rotation()), t.scale());
  }

  public static Transform MakeRelativeTransform(Transform a, Transform base) {
    return new Transform(
        InverseTransformLocation(base, a.location()),
        base.rotation().quat().inverse().times(a.rotation().quat()).rotator(),
        unscaled(a.scale(), base.scale()));
  }

  public static Rotator RotatorFromAxisAndAngle(Vector axis, double degrees) {
    return Quat.about(VectorFunctions.Normal(axis), degrees).rotator();
  }

  public static Vector InverseTransformDirection(Transform t, Vector a) {
    return LessLess_VectorRotator(a, t.rotation());
  }

  /**
   * A direction at right angles to both, or to the second and a world axis if they are parallel.
   */
  static Vector across(Vector a, Vector b) {
    return Stream.of(a, Vector.UP, Vector.FORWARD)
        .map(each -> VectorFunctions.Normal(each.cross(b)))
        .filter(each -> each.length() > 0)
        .findFirst()
        .orElse(Vector.RIGHT);
  }

  static Vector unscaled(Vector a, Vector scale) {
    return new Vector(
        RealFunctions.SafeDivide(a.x(), scale.x()),
        RealFunctions.SafeDivide(a.y(), scale.y()),
        RealFunctions.SafeDivide(a.z(), scale.z()));
  }

  static Vector angles(Rotator a) {
    return new Vector(a.pitch(), a.yaw(), a.roll());
  }

  static Rotator normalized(Vector angles) {
    return new Rotator(
        NormalizeAxis(angles.x()), NormalizeAxis(angles.y()), NormalizeAxis(angles.z()));
  }
}
