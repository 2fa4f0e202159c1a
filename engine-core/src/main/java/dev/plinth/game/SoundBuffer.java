package dev.plinth.game;

import dev.plinth.hal.Sound;
import java.util.Objects;
import org.osgi.annotation.versioning.ProviderType;

/** One frame of stereo sound at {@link Sound#RATE} samples a second. Valid during one call. */
@ProviderType
public interface SoundBuffer {
  /** The number of samples to fill. */
  int count();

  /** The samples as pairs of left and right. The array may be longer than they are. */
  short[] values();

  /** Mixes one sample in, where -1 to 1 is the full range. What is louder is clipped. */
  default void add(int index, float left, float right) {
    short[] values = values();
    int at = 2 * Objects.checkIndex(index, count());
    values[at] = mixed(values[at], left);
    values[at + 1] = mixed(values[at + 1], right);
  }

  private static short mixed(short value, float added) {
    return (short) Math.clamp(value + added * Short.MAX_VALUE, Short.MIN_VALUE, Short.MAX_VALUE);
  }
}
