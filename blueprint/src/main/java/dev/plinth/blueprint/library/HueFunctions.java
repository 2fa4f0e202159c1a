package dev.plinth.blueprint.library;

import dev.plinth.blueprint.value.LinearColor;
import java.util.function.DoubleUnaryOperator;

/**
 * Colours as hue in degrees, saturation and value. A colour that holds these has them as R, G and
 * B.
 */
public final class HueFunctions {
  private HueFunctions() {}

  public static LinearColor HSVToRGB(double h, double s, double v, double a) {
    DoubleUnaryOperator channel =
        offset -> {
          double sector = ((offset + h / 60) % 6 + 6) % 6;
          return v - v * s * RealFunctions.FClamp(Math.min(sector, 4 - sector), 0, 1);
        };
    return new LinearColor(
        channel.applyAsDouble(5), channel.applyAsDouble(3), channel.applyAsDouble(1), a);
  }

  public static LinearColor HSVToRGBLinear(LinearColor hsv) {
    return HSVToRGB(hsv.r(), hsv.g(), hsv.b(), hsv.a());
  }

  /** Its outputs are H, S, V and A, where a node has four. */
  public static LinearColor RGBToHSV(LinearColor a) {
    double value = Math.max(a.r(), Math.max(a.g(), a.b()));
    double chroma = value - Math.min(a.r(), Math.min(a.g(), a.b()));
    double sector =
        chroma == 0
            ? 0
            : value == a.r()
                ? (a.g() - a.b()) / chroma
                : value == a.g() ? (a.b() - a.r()) / chroma + 2 : (a.r() - a.g()) / chroma + 4;
    return new LinearColor(
        60 * (sector < 0 ? sector + 6 : sector),
        RealFunctions.SafeDivide(chroma, value),
        value,
        a.a());
  }
}
