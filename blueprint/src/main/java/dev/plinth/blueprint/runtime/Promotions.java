package dev.plinth.blueprint.runtime;

import dev.plinth.blueprint.value.LinearColor;
import dev.plinth.blueprint.value.Vector;
import dev.plinth.blueprint.value.Vector2D;

/** The conversions that a promotable operator's pins imply. */
public final class Promotions {
  private Promotions() {}

  public static double toReal(int value) {
    return value;
  }

  public static double toReal(long value) {
    return (double) value;
  }

  public static long toInt64(int value) {
    return value;
  }

  public static long toInt64(double value) {
    return (long) value;
  }

  public static int toInt(long value) {
    return (int) value;
  }

  public static int toInt(double value) {
    return (int) value;
  }

  public static Vector toVector(double value) {
    return new Vector(value, value, value);
  }

  public static Vector2D toVector2D(double value) {
    return new Vector2D(value, value);
  }

  public static LinearColor toLinearColor(double value) {
    return new LinearColor(value, value, value, value);
  }
}
