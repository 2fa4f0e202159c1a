package dev.plinth.blueprint.source;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.NavigableMap;

/** A timeline's tracks, by lower-case name. Keys are joined by straight lines. */
public record Curves(
    double length, boolean loops, Map<String, NavigableMap<Double, Double>> tracks) {
  /** A track's value at a time; zero if there is no such track. */
  public double sample(String track, double time) {
    NavigableMap<Double, Double> keys = tracks.get(track);
    if (keys == null) {
      return 0;
    }
    Map.Entry<Double, Double> before = requireNonNullElse(keys.floorEntry(time), keys.firstEntry());
    Map.Entry<Double, Double> after = requireNonNullElse(keys.ceilingEntry(time), keys.lastEntry());
    double span = after.getKey() - before.getKey();
    return span == 0
        ? before.getValue()
        : before.getValue()
            + (after.getValue() - before.getValue()) * (time - before.getKey()) / span;
  }
}
