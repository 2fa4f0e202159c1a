package dev.plinth.blueprint.value;

/** A point or a direction. X is forward, Y right and Z up. */
public record Vector(double x, double y, double z) {
  public static final Vector ZERO = new Vector(0, 0, 0);
  public static final Vector ONE = new Vector(1, 1, 1);
  public static final Vector FORWARD = new Vector(1, 0, 0);
  public static final Vector RIGHT = new Vector(0, 1, 0);
  public static final Vector UP = new Vector(0, 0, 1);

  public Vector plus(Vector o) {
    return new Vector(x + o.x, y + o.y, z + o.z);
  }

  public Vector minus(Vector o) {
    return new Vector(x - o.x, y - o.y, z - o.z);
  }

  public Vector times(double scale) {
    return new Vector(x * scale, y * scale, z * scale);
  }

  public double dot(Vector o) {
    return x * o.x + y * o.y + z * o.z;
  }

  public Vector cross(Vector o) {
    return new Vector(y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x);
  }

  public double length() {
    return Math.sqrt(dot(this));
  }

  /** The same direction at length 1, or zero if the squared length is below the tolerance. */
  public Vector normal(double tolerance) {
    double square = dot(this);
    return square < tolerance || square == 0 ? ZERO : times(1 / Math.sqrt(square));
  }
}
