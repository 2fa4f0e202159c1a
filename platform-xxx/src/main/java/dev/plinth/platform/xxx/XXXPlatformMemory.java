package dev.plinth.platform.xxx;

import dev.plinth.hal.NativeBlock;
import dev.plinth.hal.PlatformMemory;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** A fixed budget, spent in whole pages. */
public final class XXXPlatformMemory implements PlatformMemory {
  private static final long PAGE = 64 << 10;
  private static final long BUDGET = 256L << 20;

  private long used;

  @Override
  public long pageSize() {
    return PAGE;
  }

  @Override
  public long totalBytes() {
    return BUDGET;
  }

  @Override
  public synchronized long availableBytes() {
    return BUDGET - used;
  }

  @Override
  @SuppressWarnings("MustBeClosedChecker") // The block owns the arena.
  public synchronized Block allocate(long bytes) throws IOException {
    if (NativeBlock.checkedSize(bytes) > availableBytes()) {
      throw new IOException(
          bytes + " bytes are past the console's budget; " + availableBytes() + " are free");
    }
    long cost = Math.ceilDiv(bytes, PAGE) * PAGE;
    Arena arena = Arena.ofShared();
    MemorySegment memory = arena.allocate(bytes, PAGE);
    used += cost;
    return new Block() {
      @Override
      public MemorySegment memory() {
        return memory;
      }

      @Override
      public void close() {
        arena.close();
        refund(cost);
      }
    };
  }

  private synchronized void refund(long cost) {
    used -= cost;
  }
}
