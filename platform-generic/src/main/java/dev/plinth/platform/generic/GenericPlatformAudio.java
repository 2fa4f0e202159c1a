package dev.plinth.platform.generic;

import dev.plinth.hal.PlatformAudio;
import dev.plinth.hal.PlatformContext;
import dev.plinth.hal.Sound;
import dev.plinth.hal.StandIn;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;

/** Sound through Java Sound's default line. */
public final class GenericPlatformAudio implements PlatformAudio {
  private final StandIn standIn;

  public GenericPlatformAudio(PlatformContext context) {
    standIn = new StandIn(context);
  }

  @Override
  public Sound open() {
    try {
      return new LineSound(AudioSystem.getSourceDataLine(LineSound.FORMAT));
    } catch (LineUnavailableException | IllegalArgumentException | LinkageError e) {
      return standIn.sound(e);
    }
  }
}
