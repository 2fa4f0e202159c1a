package dev.plinth.decoders;

import dev.plinth.internal.media.Decoders;
import dev.plinth.it.fuzz.FuzzTarget;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/**
 * Any bytes are a WAV, which gives as many samples as it counts, or are refused. The parser is
 * private to this package.
 */
public final class Waves implements FuzzTarget {
  @Override
  public List<byte[]> seeds() throws IOException {
    List<byte[]> seeds = new ArrayList<>();
    for (AudioFormat format :
        List.of(
            new AudioFormat(8000, 8, 1, false, false),
            new AudioFormat(44_100, 24, 2, true, false),
            new AudioFormat(AudioFormat.Encoding.PCM_FLOAT, 48_000, 32, 2, 8, 48_000, false),
            new AudioFormat(AudioFormat.Encoding.ULAW, 8000, 8, 1, 1, 8000, false))) {
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      AudioSystem.write(
          new AudioInputStream(new ByteArrayInputStream(new byte[64]), format, 8),
          AudioFileFormat.Type.WAVE,
          file);
      seeds.add(file.toByteArray());
    }
    return seeds;
  }

  @Override
  public boolean read(byte[] input, Path folder) {
    Decoders.Samples samples;
    try {
      samples = new WaveSamples(input);
    } catch (IOException refused) {
      return false;
    }
    short[] into = new short[64];
    for (int pass = 0; pass < 2; pass++, samples.rewind()) {
      long count = 0;
      for (int read; (read = samples.read(into)) > 0; ) {
        count += read;
      }
      if (count != samples.count()) {
        throw new AssertionError("It counts " + samples.count() + " samples, and gave " + count);
      }
    }
    return true;
  }
}
