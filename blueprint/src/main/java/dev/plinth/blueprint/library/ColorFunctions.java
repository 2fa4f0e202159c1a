package dev.plinth.blueprint.library;

import dev.plinth.blueprint.World;
import dev.plinth.blueprint.value.Color;
import dev.plinth.blueprint.value.LinearColor;
import dev.plinth.blueprint.value.Vector;
import java.util.stream.DoubleStream;

/** Colours. */
public final class ColorFunctions {
  private ColorFunctions() {}

  public static LinearColor BreakColor(LinearColor a) {
    return a;
  }

  public static LinearColor Conv_VectorToLinearColor(Vector a) {
    return new LinearColor(a.x(), a.y(), a.z(), 1);
  }

  public static LinearColor Conv_DoubleToLinearColor(double a) {
    return new LinearColor(a, a, a, 1);
  }

  public static Vector Conv_LinearColorToVector(LinearColor a) {
    return new Vector(a.r(), a.g(), a.b());
  }

  public static Color Conv_LinearColorToColor(LinearColor a, boolean srgb) {
    return new Color(
        channel(a.r(), srgb), channel(a.g(), srgb), channel(a.b(), srgb), channel(a.a(), false));
  }

  public static LinearColor Add_LinearColorLinearColor(LinearColor a, LinearColor b) {
    return new LinearColor(a.r() + b.r(), a.g() + b.g(), a.b() + b.b(), a.a() + b.a());
  }

  public static LinearColor Subtract_LinearColorLinearColor(LinearColor a, LinearColor b) {
    return Add_LinearColorLinearColor(a, Multiply_LinearColorFloat(b, -1));
  }

  public static LinearColor Multiply_LinearColorLinearColor(LinearColor a, LinearColor b) {
    return new LinearColor(a.r() * b.r(), a.g() * b.g(), a.b() * b.b(), a.a() * b.a());
  }

  public static LinearColor Multiply_LinearColorFloat(LinearColor a, double b) {
    return new LinearColor(a.r() * b, a.g() * b, a.b() * b, a.a() * b);
  }

  public static LinearColor LinearColorLerp(LinearColor a, LinearColor b, double alpha) {
    return Add_LinearColorLinearColor(
        a, Multiply_LinearColorFloat(Subtract_LinearColorLinearColor(b, a), alpha));
  }

  public static double LinearColor_GetLuminance(LinearColor a) {
    return 0.3 * a.r() + 0.59 * a.g() + 0.11 * a.b();
  }

  public static LinearColor LinearColor_Desaturated(LinearColor a, double amount) {
    double grey = LinearColor_GetLuminance(a);
    return LinearColorLerp(a, new LinearColor(grey, grey, grey, a.a()), amount);
  }

  public static LinearColor Conv_ColorToLinearColor(Color a) {
    return new LinearColor(linear(a.r()), linear(a.g()), linear(a.b()), a.a() / 255.0);
  }

  public static LinearColor Divide_LinearColorLinearColor(
      World world, LinearColor a, LinearColor b) {
    if (b.r() == 0 || b.g() == 0 || b.b() == 0 || b.a() == 0) {
      var _ = IntegerFunctions.byZero(world);
    }
    return new LinearColor(
        RealFunctions.SafeDivide(a.r(), b.r()),
        RealFunctions.SafeDivide(a.g(), b.g()),
        RealFunctions.SafeDivide(a.b(), b.b()),
        RealFunctions.SafeDivide(a.a(), b.a()));
  }

  public static boolean LinearColor_IsNearEqual(LinearColor a, LinearColor b, double tolerance) {
    LinearColor gap = Subtract_LinearColorLinearColor(a, b);
    return DoubleStream.of(gap.r(), gap.g(), gap.b(), gap.a())
        .allMatch(part -> Math.abs(part) <= tolerance);
  }

  /** Unreal's colours have 32 bits a part. */
  public static boolean NotEqual_LinearColorLinearColor(LinearColor a, LinearColor b) {
    return (float) a.r() != (float) b.r()
        || (float) a.g() != (float) b.g()
        || (float) a.b() != (float) b.b()
        || (float) a.a() != (float) b.a();
  }

  public static LinearColor CInterpTo(
      LinearColor current, LinearColor target, double seconds, double speed) {
    return LinearColorLerp(current, target, RealFunctions.approach(seconds, speed));
  }

  private static double linear(int srgb) {
    double encoded = srgb / 255.0;
    return encoded <= 0.04045 ? encoded / 12.92 : StrictMath.pow((encoded + 0.055) / 1.055, 2.4);
  }

  static int channel(double value, boolean srgb) {
    double linear = RealFunctions.FClamp(value, 0, 1);
    double encoded =
        !srgb
            ? linear
            : linear <= 0.0031308
                ? 12.92 * linear
                : 1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055;
    return (int) Math.round(255 * encoded);
  }
}
