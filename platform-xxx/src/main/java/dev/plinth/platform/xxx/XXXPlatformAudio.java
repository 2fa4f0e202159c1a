package dev.plinth.platform.xxx;

import dev.plinth.hal.PlatformAudio;
import dev.plinth.hal.PlatformContext;
import dev.plinth.hal.Sound;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Sound that becomes a WAV file when it is closed. */
public final class XXXPlatformAudio implements PlatformAudio {
  private static final AudioFormat FORMAT = new AudioFormat(Sound.RATE, Short.SIZE, 2, true, true);
  private static final int LONGEST_SECONDS = 600;

  private final PlatformContext context;

  public XXXPlatformAudio(PlatformContext context) {
    this.context = context;
  }

  @Override
  public Sound open() throws IOException {
    int seconds = Math.clamp(Capture.Limits.of(context).mostSoundSeconds(), 0, LONGEST_SECONDS);
    return new Tape(new Capture(context, "sound.wav"), seconds);
  }

  private static final class Tape implements Sound {
    private final Capture capture;
    private final ByteBuffer samples;
    private boolean full;

    Tape(Capture capture, int seconds) {
      this.capture = capture;
      samples = ByteBuffer.allocate(seconds * RATE * FORMAT.getFrameSize());
      full = seconds == 0;
    }

    @Override
    public void write(short[] values, int count) {
      Sound.checkCount(values, count);
      for (int i = 0; i < 2 * count && !full; i++) {
        full = !samples.hasRemaining();
        if (full) {
          capture.sayFull("MostSoundSeconds");
        } else {
          samples.putShort(values[i]);
        }
      }
    }

    @Override
    public int queued() {
      return UNTIMED;
    }

    @Override
    public void close() {
      if (samples.position() > 0) {
        capture.write("sound.wav", this::wave);
      }
    }

    private byte[] wave() throws IOException {
      var played = new ByteArrayInputStream(samples.array());
      var file = new ByteArrayOutputStream();
      long count = samples.position() / FORMAT.getFrameSize();
      AudioSystem.write(
          new AudioInputStream(played, FORMAT, count), AudioFileFormat.Type.WAVE, file);
      return file.toByteArray();
    }
  }
}
