package dev.plinth.blueprint.value;

/** Degrees of roll about X, then of pitch (nose up), then of yaw (from X towards Y). */
public record Rotator(double pitch, double yaw, double roll) {
  public static final Rotator ZERO = new Rotator(0, 0, 0);

  /**
   * The rotation that takes the world's axes to these, which are at right angles and of length 1.
   */
  public static Rotator ofAxes(Vector x, Vector y) {
    double level = StrictMath.hypot(x.x(), x.y());
    double pitch = degrees(x.z(), level);
    double yaw = level < 1e-9 ? degrees(-y.x(), y.y()) : degrees(x.y(), x.x());
    Quat unrolled = new Rotator(pitch, yaw, 0).quat();
    return new Rotator(
        pitch,
        yaw,
        degrees(-y.dot(unrolled.rotate(Vector.UP)), y.dot(unrolled.rotate(Vector.RIGHT))));
  }

  /** The same rotation as a quaternion. */
  public Quat quat() {
    return Quat.about(Vector.UP, yaw)
        .times(Quat.about(Vector.RIGHT, -pitch))
        .times(Quat.about(Vector.FORWARD, -roll));
  }

  private static double degrees(double y, double x) {
    return Math.toDegrees(StrictMath.atan2(y, x)) + 0.0;
  }
}
