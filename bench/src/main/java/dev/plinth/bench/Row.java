package dev.plinth.bench;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** One comparison on one or more inputs. A few are listed, and of many it gives the range. */
public final class Row {
  enum Goal {
    FASTER,
    WITHIN,
    AT_MOST,
    NONE
  }

  record Sample(String input, Report.Cost plinth, Report.Cost theirs) {}

  private static final int MOST_LISTED = 6;

  final List<Sample> samples = new ArrayList<>();
  private final String what;
  private final String peer;
  private final Goal goal;
  private final double bound;

  Row(String what, String peer, Goal goal, double bound) {
    this.what = what;
    this.peer = peer;
    this.goal = goal;
    this.bound = bound;
  }

  boolean isLike(Row other) {
    return what.equals(other.what)
        && peer.equals(other.peer)
        && goal == other.goal
        && bound == other.bound;
  }

  /** What, Plinth's cost, the peer's, the ratio and the verdict. */
  public List<String> cells() {
    String unit = " " + samples.getFirst().plinth().unit();
    String inputs =
        samples.size() > MOST_LISTED
            ? samples.size() + " inputs"
            : samples.stream().map(Sample::input).collect(joining("; "));
    String ratios =
        listed(this::ratio, Row::times) + (goal == Goal.WITHIN ? "× the cost" : "× as fast");
    return List.of(
        what + (inputs.isEmpty() ? "" : ": " + inputs),
        listed(each -> each.plinth().value(), Row::digits) + unit,
        peer.isEmpty()
            ? ""
            : peer + ": " + listed(each -> each.theirs().value(), Row::digits) + unit,
        peer.isEmpty() ? "" : ratios,
        switch (goal) {
          case FASTER -> times(bound) + "×" + verdict(each -> ratio(each) >= bound);
          case WITHIN -> "at most " + times(bound) + "×" + verdict(each -> ratio(each) <= bound);
          case AT_MOST ->
              "at most "
                  + digits(bound)
                  + (bound == 0 ? "" : unit)
                  + verdict(each -> each.plinth().value() <= bound);
          case NONE -> "";
        });
  }

  static String digits(double value) {
    return new BigDecimal(value).round(new MathContext(3)).toPlainString();
  }

  private double ratio(Sample sample) {
    double cost = sample.plinth().value() / sample.theirs().value();
    return goal == Goal.WITHIN ? cost : 1 / cost;
  }

  private String verdict(Predicate<Sample> met) {
    long missed = samples.stream().filter(met.negate()).count();
    return missed == 0
        ? ": met"
        : ": **missed**" + (missed < samples.size() ? " on " + missed : "");
  }

  private String listed(ToDoubleFunction<Sample> value, DoubleFunction<String> written) {
    DoubleSummaryStatistics all = samples.stream().mapToDouble(value).summaryStatistics();
    return samples.size() > MOST_LISTED
        ? written.apply(all.getMin()) + " to " + written.apply(all.getMax())
        : samples.stream().mapToDouble(value).mapToObj(written).collect(joining("; "));
  }

  private static String times(double ratio) {
    return String.format(Locale.ROOT, ratio >= 10 ? "%.0f" : "%.2f", ratio).replace(".00", "");
  }
}
