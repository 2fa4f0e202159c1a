package dev.plinth.internal.binary;

/**
 * Says that bytes are not what the format has at that place. The reader decides how much is lost.
 */
public final class Malformed extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Malformed(String cause) {
    super(cause, null, false, false);
  }
}
