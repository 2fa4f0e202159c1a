package dev.plinth.engine.game;

/** Counts frame times by the machine's own clock, in fixed memory and without allocating. */
final class FrameStats {
  private Histogram intervals = new Histogram();
  private Histogram work = new Histogram();
  private long lastShown;
  private boolean running;
  private long undrawn;
  private long soundGaps;

  /** Times in milliseconds. */
  record Spread(double median, double p99, double max) {}

  /**
   * The frames since the start or the last reset.
   *
   * @param frameMs from one shown frame to the next
   * @param workMs from the start of a frame until it is shown
   * @param undrawn frames that were late, and so updated but not drawn
   * @param soundGaps how often the sound ran out in mid-play
   */
  record Summary(double fps, Spread frameMs, Spread workMs, long undrawn, long soundGaps) {}

  void shown(long began, long now) {
    work.add(now - began);
    if (running) {
      intervals.add(now - lastShown);
    }
    lastShown = now;
    running = true;
  }

  void undrawn() {
    undrawn++;
  }

  void soundRanOut() {
    soundGaps += running ? 1 : 0;
  }

  /** Keeps a pause from counting as a long frame or as a gap in the sound. */
  void paused() {
    running = false;
  }

  void reset() {
    intervals = new Histogram();
    work = new Histogram();
    undrawn = 0;
    soundGaps = 0;
  }

  Summary summary() {
    double fps =
        intervals.total == 0 ? 0 : Math.round(intervals.count * 1e10 / intervals.total) / 10.0;
    return new Summary(fps, intervals.spread(), work.spread(), undrawn, soundGaps);
  }

  /** Steps of ten microseconds; the last takes everything from a quarter of a second up. */
  private static final class Histogram {
    private static final long STEP = 10_000;

    private final int[] steps = new int[25_000];
    private long count;
    private long total;
    private long longest;

    void add(long nanos) {
      steps[Math.clamp(nanos / STEP, 0, steps.length - 1)]++;
      count++;
      total += nanos;
      longest = Math.max(longest, nanos);
    }

    Spread spread() {
      return new Spread(percentile(50), percentile(99), millis(longest / STEP));
    }

    private double percentile(int percent) {
      long left = Math.ceilDiv(count * percent, 100);
      int step = 0;
      while (left > steps[step]) {
        left -= steps[step++];
      }
      return millis(step == steps.length - 1 ? longest / STEP : step);
    }

    private static double millis(long steps) {
      return steps / 100.0;
    }
  }
}
