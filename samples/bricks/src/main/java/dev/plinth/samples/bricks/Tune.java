package dev.plinth.samples.bricks;

import dev.plinth.hal.Sound;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A few notes of equal length.
 *
 * @param samples the length of each note
 * @param hertz their pitches
 */
record Tune(int samples, List<Integer> hertz) {
  static final Tune PADDLE = of(110, 220);
  static final Tune SIDE = of(50, 165);
  static final Tune DENT = of(60, 330);
  static final Tune PRIZE = of(60, 523, 659, 784, 1047);
  static final Tune MISS = of(130, 262, 208, 156);
  static final Tune OVER = of(240, 294, 262, 220, 147);
  static final Tune CLEARED = of(110, 392, 523, 659, 784, 659, 1047);

  private static final List<Tune> SCALE =
      IntStream.of(440, 523, 587, 659, 784, 880, 1047, 1175, 1319)
          .mapToObj(h -> of(140, h))
          .toList();

  /** Each brick of a streak is a step further up a pentatonic scale. */
  static Tune brick(int streak) {
    return SCALE.get(Math.min(streak, SCALE.size()) - 1);
  }

  private static Tune of(int millis, Integer... hertz) {
    return new Tune(Sound.RATE / 1000 * millis, List.of(hertz));
  }
}
