package dev.plinth.samples.bricks;

import dev.plinth.game.SoundBuffer;
import dev.plinth.hal.Sound;
import org.jspecify.annotations.Nullable;

/** Plays a few tunes at once as plucked triangle waves, each from where it happened. */
final class Synth {
  private static final float LOUDNESS = 0.3f;
  private static final float ATTACK = 96;

  private final Voice[] voices = {new Voice(), new Voice(), new Voice(), new Voice()};
  private int next;

  private static final class Voice {
    @Nullable Tune tune;
    int played;
    float right;
  }

  void play(Tune tune, float x) {
    Voice output = voices[next];
    next = (next + 1) % voices.length;
    output.tune = tune;
    output.played = 0;
    output.right = 0.25f + 0.5f * x / Court.WIDTH;
  }

  void mix(SoundBuffer sound) {
    for (Voice output : voices) {
      for (int i = 0; i < sound.count() && output.tune != null; i++) {
        Tune tune = output.tune;
        float sample = sample(tune, output.played++);
        sound.add(i, sample * (1 - output.right), sample * output.right);
        output.tune = output.played < tune.samples() * tune.hertz().size() ? tune : null;
      }
    }
  }

  private static float sample(Tune tune, int played) {
    int into = played % tune.samples();
    float phase =
        into * tune.hertz().get(played / tune.samples()) % Sound.RATE / (float) Sound.RATE;
    // A note that began or ended at full height would click.
    float envelope = Math.min(into / ATTACK, 1 - into / (float) tune.samples());
    return LOUDNESS * envelope * (4 * Math.abs(phase - 0.5f) - 1);
  }
}
