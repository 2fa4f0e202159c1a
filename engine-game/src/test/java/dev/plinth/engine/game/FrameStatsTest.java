package dev.plinth.engine.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.engine.game.FrameStats.Spread;
import org.junit.jupiter.api.Test;

class FrameStatsTest {
  private static final long MILLI = 1_000_000;

  private final FrameStats stats = new FrameStats();

  @Test
  void percentilesAreThoseOfTheTimesGiven() {
    long now = 0;
    stats.shown(now, now);
    for (int millis = 1; millis <= 99; millis++) {
      now += millis * MILLI;
      stats.shown(now, now);
    }
    stats.shown(now, now + 900 * MILLI);
    assertThat(stats.summary().frameMs()).isEqualTo(new Spread(50, 99, 900));
  }

  @Test
  void aPauseIsNeitherAFrameTimeNorAGap() {
    stats.shown(0, MILLI);
    stats.paused();
    stats.soundRanOut();
    stats.shown(5000 * MILLI, 5001 * MILLI);
    stats.shown(5020 * MILLI, 5021 * MILLI);
    stats.soundRanOut();
    assertThat(stats.summary().frameMs().max()).isEqualTo(20);
    assertThat(stats.summary().fps()).isEqualTo(50);
    assertThat(stats.summary().soundGaps()).isOne();
  }
}
