package dev.plinth.bench;

import java.util.ArrayList;
import java.util.List;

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
      return Row.digits(value) + " " + unit;
    }
  }

  /** In the order of their first measurements. */
  public final List<Row> rows;

  /** The sentences on what has no peer and no goal. */
  public final List<String> figures;

  public final List<String> notes;
  private final String input;

  public Report() {
    this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), "");
  }

  private Report(List<Row> rows, List<String> figures, List<String> notes, String input) {
    this.rows = rows;
    this.figures = figures;
    this.notes = notes;
    this.input = input;
  }

  /** This report, for one of several inputs. The same comparison on each of them makes one row. */
  public Report on(String name) {
    return new Report(rows, figures, notes, name);
  }

  /** A goal of being at least so many times faster than a peer. */
  public void faster(String what, Cost plinth, String peer, Cost theirs, double goal) {
    add(new Row(what, peer, Row.Goal.FASTER, goal), plinth, theirs);
  }

  /** A goal of taking at most so many times as long as a floor. */
  public void within(String what, Cost plinth, String floor, Cost theirs, double goal) {
    add(new Row(what, floor, Row.Goal.WITHIN, goal), plinth, theirs);
  }

  /** A comparison that has no goal. */
  public void beside(String what, Cost plinth, String peer, Cost theirs) {
    add(new Row(what, peer, Row.Goal.NONE, 0), plinth, theirs);
  }

  /** A goal of staying at or under a fixed figure. */
  public void atMost(String what, Cost plinth, double limit) {
    add(new Row(what, "", Row.Goal.AT_MOST, limit), plinth, plinth);
  }

  /** A figure that has neither a peer nor a goal. */
  public void figure(String what, Object value) {
    figures.add(what + (input.isEmpty() ? "" : " with " + input) + ": " + value + ".");
    System.out.println(figures.getLast());
  }

  /** A paragraph under the table: the method, or the cause of a missed goal. */
  public void note(String text) {
    notes.add(text.strip());
  }

  private void add(Row alone, Cost plinth, Cost theirs) {
    Row.Sample sample = new Row.Sample(input, plinth, theirs);
    alone.samples.add(sample);
    System.out.println(String.join(" | ", alone.cells()));
    rows.stream()
        .filter(row -> !input.isEmpty() && row.isLike(alone))
        .findFirst()
        .ifPresentOrElse(row -> row.samples.add(sample), () -> rows.add(alone));
  }
}
