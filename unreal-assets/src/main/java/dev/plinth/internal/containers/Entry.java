package dev.plinth.internal.containers;

import java.io.IOException;
import java.io.InputStream;

/**
 * One file in a container.
 *
 * @param name its path below the mount point or, if it has none, a number or an id in brackets
 * @param storedSize the bytes that it takes in the container
 * @param method how it is compressed, as the container spells it
 */
public record Entry(
    String name,
    boolean named,
    long size,
    long storedSize,
    String method,
    State state,
    Opener opener) {
  /** The method of an entry that is not compressed. */
  static final String STORED = "none";

  /** Whether an entry has content that can be had. */
  public enum State {
    READABLE,
    /** A patch's note that the file is gone. It has only a name. */
    DELETED,
    ENCRYPTED,
    /** Compressed by another method than zlib. */
    UNSUPPORTED,
    /** In a {@code .ucas} that is not there. */
    ABSENT;

    static State of(String method, boolean encrypted) {
      boolean known = method.equals(STORED) || method.equalsIgnoreCase("Zlib");
      return encrypted ? ENCRYPTED : known ? READABLE : UNSUPPORTED;
    }
  }

  /** Finds an entry's blocks. */
  public interface Opener {
    InputStream open() throws IOException;
  }

  /**
   * The content, which is never longer than its size. A wrong size or hash is a {@link Refusal} by
   * the time that its end is read.
   *
   * @throws IllegalStateException unless it is readable
   */
  public InputStream open() throws IOException {
    if (state != State.READABLE) {
      throw new IllegalStateException("the entry is " + state);
    }
    return opener.open();
  }
}
