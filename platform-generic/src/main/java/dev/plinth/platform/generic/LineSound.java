package dev.plinth.platform.generic;

import dev.plinth.hal.Sound;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** A line that is only given what fits, since a write to a full one would stall the frame. */
final class LineSound implements Sound {
  static final AudioFormat FORMAT = new AudioFormat(RATE, Short.SIZE, 2, true, false);

  private static final int SAMPLE_BYTES = FORMAT.getFrameSize();

  private final SourceDataLine line;
  private final byte[] bytes = new byte[SAMPLE_BYTES * RATE / 2];
  private final ShortBuffer shorts =
      ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();

  LineSound(SourceDataLine line) throws LineUnavailableException {
    this.line = line;
    line.open(FORMAT, bytes.length);
    line.start();
  }

  @Override
  public void write(short[] values, int count) {
    Sound.checkCount(values, count);
    int fitting = Math.min(count, Math.min(line.available(), bytes.length) / SAMPLE_BYTES);
    shorts.put(0, values, 0, 2 * fitting);
    line.write(bytes, 0, fitting * SAMPLE_BYTES);
  }

  @Override
  public int queued() {
    return Math.max(0, line.getBufferSize() - line.available()) / SAMPLE_BYTES;
  }

  @Override
  public void close() {
    line.close();
  }
}
