package dev.plinth.blueprint.library;

import static java.util.Objects.requireNonNull;

import dev.plinth.blueprint.value.Struct;
import dev.plinth.blueprint.value.Type;
import dev.plinth.blueprint.value.Vector;
import dev.plinth.blueprint.value.Vector2D;

/** Points with whole coordinates, boxes and planes. */
public final class GridFunctions {
  private GridFunctions() {}

  /** Where a line meets a plane, and how far along the line that is. */
  public record Crossing(double t, Vector intersection, boolean returnValue) {}

  public static Vector2D Conv_IntPointToVector2D(Struct a) {
    return new Vector2D(whole(a, "X"), whole(a, "Y"));
  }

  public static Vector Conv_IntVectorToVector(Struct a) {
    return new Vector(whole(a, "X"), whole(a, "Y"), whole(a, "Z"));
  }

  public static Struct Conv_Vector2DToIntPoint(Vector2D a) {
    return Struct.EMPTY
        .with("X", Type.INT, RealFunctions.Round(a.x()))
        .with("Y", Type.INT, RealFunctions.Round(a.y()));
  }

  public static boolean Equal_IntPointIntPoint(Struct a, Struct b) {
    return whole(a, "X") == whole(b, "X") && whole(a, "Y") == whole(b, "Y");
  }

  public static boolean NotEqual_IntPointIntPoint(Struct a, Struct b) {
    return !Equal_IntPointIntPoint(a, b);
  }

  public static Struct MakeBox(Vector min, Vector max) {
    return Struct.EMPTY
        .with("Min", Type.VECTOR, min)
        .with("Max", Type.VECTOR, max)
        .with("IsValid", Type.BOOL, true);
  }

  public static Struct MakeBoxSphereBounds(Vector origin, Vector extent, double radius) {
    return Struct.EMPTY
        .with("Origin", Type.VECTOR, origin)
        .with("BoxExtent", Type.VECTOR, extent)
        .with("SphereRadius", Type.REAL, radius);
  }

  /** Only the part of the line between its ends counts. Without a crossing, T is -1. */
  public static Crossing LinePlaneIntersection_OriginNormal(
      Vector start, Vector end, Vector origin, Vector normal) {
    double t = origin.minus(start).dot(normal) / end.minus(start).dot(normal);
    return t >= 0 && t <= 1
        ? new Crossing(t, VectorFunctions.VLerp(start, end, t), true)
        : new Crossing(-1, Vector.ZERO, false);
  }

  static int whole(Struct struct, String member) {
    return (Integer) requireNonNull(struct.member(member, Type.INT));
  }
}
