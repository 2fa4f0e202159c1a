package dev.plinth.platform.generic;

import com.sun.management.OperatingSystemMXBean;
import dev.plinth.hal.NativeBlock;
import dev.plinth.hal.PlatformMemory;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.management.ManagementFactory;

/** Memory from the JVM's native allocator. */
public final class GenericPlatformMemory implements PlatformMemory {
  // The JDK does not tell the page size. This is a multiple of every one in common use.
  private static final long PAGE = 64 << 10;

  private final OperatingSystemMXBean system =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

  private record Pages(Arena arena, MemorySegment memory) implements Block {
    @Override
    public void close() {
      arena.close();
    }
  }

  @Override
  public long pageSize() {
    return PAGE;
  }

  @Override
  public long totalBytes() {
    return system.getTotalMemorySize();
  }

  @Override
  public long availableBytes() {
    return Math.clamp(system.getFreeMemorySize(), 0, totalBytes());
  }

  @Override
  @SuppressWarnings("MustBeClosedChecker") // The block closes it.
  public Block allocate(long bytes) throws IOException {
    // The JVM zeroes what it takes, so more than there is would get the process killed.
    if (NativeBlock.checkedSize(bytes) > totalBytes()) {
      throw new IOException(bytes + " bytes are more than the machine has");
    }
    Arena arena = Arena.ofShared();
    try {
      return new Pages(arena, arena.allocate(bytes, PAGE));
    } catch (OutOfMemoryError e) {
      arena.close();
      throw new IOException("there is no room for " + bytes + " bytes", e);
    }
  }
}
