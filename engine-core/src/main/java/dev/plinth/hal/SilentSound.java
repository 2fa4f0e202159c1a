package dev.plinth.hal;

/** An output that takes any amount of sound and plays none. */
public final class SilentSound implements Sound {
  @Override
  public void write(short[] values, int count) {
    Sound.checkCount(values, count);
  }

  @Override
  public int queued() {
    return UNTIMED;
  }

  @Override
  public void close() {}
}
