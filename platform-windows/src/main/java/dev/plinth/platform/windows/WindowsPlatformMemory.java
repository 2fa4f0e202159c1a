package dev.plinth.platform.windows;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.plinth.hal.NativeBlock;
import dev.plinth.hal.NativeLibrary;
import dev.plinth.hal.PlatformContext;
import dev.plinth.hal.PlatformMemory;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** Pages from {@code VirtualAlloc}. */
public final class WindowsPlatformMemory implements PlatformMemory {
  private static final int COMMIT_RESERVE = 0x1000 | 0x2000;
  private static final int RELEASE = 0x8000;
  private static final int READ_WRITE = 0x04;
  private static final int STATUS_BYTES = 64;

  private static final MethodHandle ALLOC =
      Kernel32.LIBRARY.bind("VirtualAlloc", ADDRESS, ADDRESS, JAVA_LONG, JAVA_INT, JAVA_INT);
  private static final MethodHandle FREE =
      Kernel32.LIBRARY.bind("VirtualFree", JAVA_INT, ADDRESS, JAVA_LONG, JAVA_INT);
  private static final MethodHandle STATUS =
      Kernel32.LIBRARY.bind("GlobalMemoryStatusEx", JAVA_INT, ADDRESS);

  private final long pageSize;

  public WindowsPlatformMemory(PlatformContext context) {
    pageSize = Kernel32.systemInfo(context.arena()).get(JAVA_INT, 4);
  }

  @Override
  public long pageSize() {
    return pageSize;
  }

  @Override
  public long totalBytes() {
    return status(8);
  }

  @Override
  public long availableBytes() {
    return status(16);
  }

  @Override
  public Block allocate(long bytes) throws IOException {
    long size = NativeBlock.checkedSize(bytes);
    MemorySegment address =
        NativeLibrary.call(
            () ->
                (MemorySegment)
                    ALLOC.invokeExact(MemorySegment.NULL, size, COMMIT_RESERVE, READ_WRITE));
    if (address.address() == 0) {
      throw new IOException("There is no room for " + bytes + " bytes");
    }
    return new NativeBlock(
        address,
        size,
        pages -> NativeLibrary.call(() -> (int) FREE.invokeExact(pages, 0L, RELEASE)));
  }

  /** One field of a {@code MEMORYSTATUSEX}, which must start with its own size. */
  private static long status(long offset) {
    try (Arena call = Arena.ofConfined()) {
      MemorySegment status = call.allocate(STATUS_BYTES, 8);
      status.set(JAVA_INT, 0, STATUS_BYTES);
      NativeLibrary.call(() -> (int) STATUS.invokeExact(status));
      return status.get(JAVA_LONG, offset);
    }
  }
}
