package dev.plinth.blueprint.value;

/** A rotation as a quaternion. */
public record Quat(double x, double y, double z, double w) {
  public static final Quat IDENTITY = new Quat(0, 0, 0, 1);

  /** A turn about an axis of length 1. */
  public static Quat about(Vector axis, double degrees) {
    double half = Math.toRadians(degrees) / 2;
    Vector v = axis.times(StrictMath.sin(half));
    return new Quat(v.x(), v.y(), v.z(), StrictMath.cos(half));
  }

  /** The other rotation, followed by this one. */
  public Quat times(Quat o) {
    Vector v = o.axis().times(w).plus(axis().times(o.w)).plus(axis().cross(o.axis()));
    return new Quat(v.x(), v.y(), v.z(), w * o.w - axis().dot(o.axis()));
  }

  public Quat inverse() {
    return new Quat(-x, -y, -z, w);
  }

  public double dot(Quat o) {
    return axis().dot(o.axis()) + w * o.w;
  }

  public Vector rotate(Vector v) {
    Vector twice = axis().cross(v).times(2);
    return v.plus(twice.times(w)).plus(axis().cross(twice));
  }

  public Rotator rotator() {
    return Rotator.ofAxes(rotate(Vector.FORWARD), rotate(Vector.RIGHT));
  }

  private Vector axis() {
    return new Vector(x, y, z);
  }
}
