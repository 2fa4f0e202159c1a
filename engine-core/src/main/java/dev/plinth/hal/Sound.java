package dev.plinth.hal;

/**
 * An open sound output, for one thread at a time. A <em>sample</em> is a left and then a right
 * {@code short}, and {@link #RATE} of them play in a second.
 */
public interface Sound extends HalResource {
  /** Samples a second. */
  int RATE = 48_000;

  /** What {@link #queued()} gives for an output that has no clock of its own, such as a file. */
  int UNTIMED = -1;

  /**
   * Queues the first {@code 2 * count} values, and returns without waiting for them to play. A
   * quarter of a second always fits; what is queued beyond that may be dropped.
   *
   * @throws IllegalArgumentException if the array does not hold that many
   */
  void write(short[] values, int count);

  /** The samples that wait to be played, or {@link #UNTIMED}. At zero, the listener hears a gap. */
  int queued();

  /** The check that {@link #write} owes its caller. */
  static void checkCount(short[] values, int count) {
    if (count < 0 || count > values.length / 2) {
      throw new IllegalArgumentException(values.length + " values hold no " + count + " samples");
    }
  }
}
