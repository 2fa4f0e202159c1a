package dev.plinth.hal;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.function.Consumer;

/** Pages that a native allocator gave, as a block that cannot be touched once they are freed. */
public final class NativeBlock implements PlatformMemory.Block {
  private final Arena arena = Arena.ofShared();
  private final MemorySegment memory;

  /** The block frees the pages once, when it is closed and no access to them is under way. */
  public NativeBlock(MemorySegment address, long bytes, Consumer<MemorySegment> free) {
    memory = address.reinterpret(bytes, arena, free);
  }

  /** The size that a caller asked for, checked as {@link PlatformMemory#allocate} promises. */
  public static long checkedSize(long bytes) {
    if (bytes <= 0) {
      throw new IllegalArgumentException("A block cannot have " + bytes + " bytes");
    }
    return bytes;
  }

  @Override
  public MemorySegment memory() {
    return memory;
  }

  @Override
  public void close() {
    arena.close();
  }
}
