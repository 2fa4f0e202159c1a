package dev.plinth.engine.game;

import dev.plinth.hal.Sound;

/**
 * Says when each frame is due. The sound card's clock never quite agrees with the machine's, so the
 * frames follow the card: resampling instead would change the sound, and doing nothing would in
 * time leave a gap or a lag.
 */
final class Pacer {
  private static final long SECOND = 1_000_000_000;
  private static final long LONGEST_LAG = SECOND / 4;
  private static final int MOST_SKIPPED = 4;
  private static final int SLACK = Sound.RATE * 12 / 1000;
  private static final int NUDGE_PERCENT = 3;

  private final long period;
  private final int prebuffer;
  private long due;
  private int skipped;

  /** The prebuffer is how many samples should still be queued when a frame's sound arrives. */
  Pacer(int frameRate, int prebuffer, long now) {
    this.period = SECOND / frameRate;
    this.prebuffer = prebuffer;
    this.due = now;
  }

  /** Makes a frame due now, after a pause. */
  void restart(long now) {
    due = now;
  }

  /** Whether to draw. A few frames in a row may go undrawn, so that sound and state catch up. */
  boolean shouldDraw(long now) {
    skipped = now - due > period && skipped < MOST_SKIPPED ? skipped + 1 : 0;
    return skipped == 0;
  }

  /**
   * The nanoseconds to wait for the next frame.
   *
   * @param queued what the output held before this frame's sound, or {@link Sound#UNTIMED}
   */
  long next(long now, int queued) {
    // After a stall, or once the sound ran out and was refilled, there is nothing to catch up with.
    if (now - due > LONGEST_LAG || queued == 0) {
      restart(now);
    }
    int excess = queued <= 0 || Math.abs(queued - prebuffer) <= SLACK ? 0 : queued - prebuffer;
    due += period + period * NUDGE_PERCENT * Integer.signum(excess) / 100;
    return due - now;
  }
}
