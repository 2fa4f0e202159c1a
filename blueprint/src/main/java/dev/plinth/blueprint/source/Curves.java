package dev.plinth.blueprint.source;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.NavigableMap;

/** A timeline's tracks, by lower-case name, each with its keys by time. */
public record Curves(double length, boolean loops, Map<String, NavigableMap<Double, Key>> tracks) {
  /** How a track goes from one key to the next. */
  public enum Join {
    LINE,
    STEP,
    CUBIC
  }

  /** A key. A cubic arrives at it and leaves it with these slopes. */
  public record Key(double value, Join join, double arriving, double leaving) {}

  /** A track's value at a time; zero if there is no such track. */
  public double sample(String track, double time) {
    NavigableMap<Double, Key> keys = tracks.get(track);
    if (keys == null || keys.isEmpty()) {
      return 0;
    }
    Map.Entry<Double, Key> before = requireNonNullElse(keys.floorEntry(time), keys.firstEntry());
    Map.Entry<Double, Key> after = requireNonNullElse(keys.ceilingEntry(time), keys.lastEntry());
    Key from = before.getValue();
    double span = after.getKey() - before.getKey();
    if (span == 0 || from.join() == Join.STEP) {
      return from.value();
    }
    double rise = after.getValue().value() - from.value();
    if (from.join() == Join.LINE) {
      return from.value() + rise * (time - before.getKey()) / span;
    }
    // Hermite's cubic.
    double t = (time - before.getKey()) / span;
    double slopes = from.leaving() * (1 - t) - after.getValue().arriving() * t;
    return from.value() + rise * t * t * (3 - 2 * t) + span * t * (1 - t) * slopes;
  }
}
