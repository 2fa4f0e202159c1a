package dev.plinth.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What a suite measured. Each line is printed as it comes. Lower values are always better. */
public final class Report {
  /** One side of a comparison: a cost in some unit, such as {@code ms} or {@code ns}. */
  public record Cost(double value, String unit) {
    public static Cost millis(double value) {
      return new Cost(value, "ms");
    }

    public static Cost nanos(double value) {
      return new Cost(value, "ns");
    }

    @Override
    public String toString() {
      return new BigDecimal(value).round(new MathContext(3)).toPlainString() + " " + unit;
    }
  }

  public final List<List<String>> rows = new ArrayList<>();
  public final List<String> notes = new ArrayList<>();

  /** A goal of being at least so many times faster than a peer. */
  public void faster(String what, Cost plinth, String peer, Cost theirs, double goal) {
    double ratio = theirs.value / plinth.value;
    row(
        what,
        plinth,
        peer + ": " + theirs,
        times(ratio) + " as fast",
        verdict(times(goal) + " as fast", ratio >= goal));
  }

  /** A goal of taking at most so many times as long as a floor. */
  public void within(String what, Cost plinth, String floor, Cost theirs, double goal) {
    double ratio = plinth.value / theirs.value;
    row(
        what,
        plinth,
        floor + ": " + theirs,
        times(ratio) + " the cost",
        verdict("at most " + times(goal), ratio <= goal));
  }

  /** A comparison that has no goal. */
  public void beside(String what, Cost plinth, String peer, Cost theirs) {
    row(what, plinth, peer + ": " + theirs, times(theirs.value / plinth.value) + " as fast", "");
  }

  /** A goal of staying at or under a fixed figure. */
  public void atMost(String what, Cost plinth, double limit) {
    row(
        what,
        plinth,
        "",
        "",
        verdict(
            "at most " + (limit == 0 ? "0" : new Cost(limit, plinth.unit)), plinth.value <= limit));
  }

  /** A figure that has neither a peer nor a goal. */
  public void figure(String what, Object value) {
    row(what, value, "", "", "");
  }

  /** A paragraph under the table: the method, or the cause of a missed goal. */
  public void note(String text) {
    notes.add(text.strip());
  }

  private void row(String what, Object plinth, String peer, String ratio, String goal) {
    List<String> row = List.of(what, plinth.toString(), peer, ratio, goal);
    rows.add(row);
    System.out.println(String.join(" | ", row.stream().filter(cell -> !cell.isEmpty()).toList()));
  }

  private static String verdict(String goal, boolean met) {
    return goal + (met ? ": met" : ": **missed**");
  }

  private static String times(double ratio) {
    return String.format(Locale.ROOT, ratio >= 10 ? "%.0f×" : "%.2f×", ratio).replace(".00×", "×");
  }
}
