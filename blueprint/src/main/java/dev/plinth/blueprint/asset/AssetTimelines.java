package dev.plinth.blueprint.asset;

import dev.plinth.blueprint.source.Curves;
import dev.plinth.internal.assets.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Makes the curves that the runtime plays from a timeline's settings. */
final class AssetTimelines {
  private static final double DEFAULT_LENGTH = 5;

  /** By the numbers that assets store. */
  private static final List<Curves.Join> JOINS =
      List.of(Curves.Join.LINE, Curves.Join.STEP, Curves.Join.CUBIC);

  private AssetTimelines() {}

  /** The curves; none if the timeline plays by itself, which Plinth does not do. */
  static Optional<Curves> curves(Value settings) {
    Map<String, NavigableMap<Double, Curves.Key>> tracks = new HashMap<>();
    settings
        .get("Tracks")
        .members()
        .forEach(
            (name, curve) -> {
              String track = name.toLowerCase(Locale.ROOT);
              keys(curve.get("FloatCurve")).ifPresent(keys -> tracks.put(track, keys));
              boolean colour = curve.members().containsKey("FloatCurves[3]");
              for (int i = 0; i < 4; i++) {
                String part = track + "." + (colour ? "rgba" : "xyzw").charAt(i);
                keys(curve.get(i == 0 ? "FloatCurves" : "FloatCurves[" + i + "]"))
                    .ifPresent(keys -> tracks.put(part, keys));
              }
            });
    double length =
        settings.get("LengthMode").text().equals("TL_LastKeyFrame")
            ? tracks.values().stream().mapToDouble(NavigableMap::lastKey).max().orElse(0)
            : number(settings.get("TimelineLength"), DEFAULT_LENGTH);
    return settings.get("bAutoPlay").text().equals("True")
        ? Optional.empty()
        : Optional.of(new Curves(length, settings.get("bLoop").text().equals("True"), tracks));
  }

  /** A curve's keys; none if it has weighted tangents, or lies in another asset. */
  private static Optional<NavigableMap<Double, Curves.Key>> keys(Value curve) {
    NavigableMap<Double, Curves.Key> keys = new TreeMap<>();
    for (Value key : curve.get("Keys").items()) {
      int join = (int) number(key.get("InterpMode"), 0);
      if (join < 0 || join >= JOINS.size() || number(key.get("TangentWeightMode"), 0) != 0) {
        return Optional.empty();
      }
      keys.put(
          number(key.get("Time"), 0),
          new Curves.Key(
              number(key.get("Value"), 0),
              JOINS.get(join),
              number(key.get("ArriveTangent"), 0),
              number(key.get("LeaveTangent"), 0)));
    }
    return keys.isEmpty() ? Optional.empty() : Optional.of(keys);
  }

  private static double number(Value value, double absent) {
    try {
      return Double.parseDouble(value.text());
    } catch (NumberFormatException leftOut) {
      return absent;
    }
  }
}
