package dev.plinth.hal;

import java.io.IOException;
import java.lang.foreign.MemorySegment;

/** Memory in whole pages, outside the Java heap. Safe on any thread. */
public interface PlatformMemory {
  /** The size of a page in bytes, a power of two. */
  long pageSize();

  /** The bytes of memory that the machine has. */
  long totalBytes();

  /** The bytes that are free now, at most {@link #totalBytes()}. */
  long availableBytes();

  /**
   * Takes zeroed memory that starts on a page boundary.
   *
   * @throws IllegalArgumentException unless the size is positive
   * @throws IOException if the platform has no room for it
   */
  Block allocate(long bytes) throws IOException;

  /** Memory that is held until it is closed or its platform leaves. */
  interface Block extends HalResource {
    /** Exactly the bytes asked for. Using them after the close throws; it never crashes. */
    MemorySegment memory();
  }
}
