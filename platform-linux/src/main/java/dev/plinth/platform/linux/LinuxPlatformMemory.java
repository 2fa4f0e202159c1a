package dev.plinth.platform.linux;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.plinth.hal.NativeBlock;
import dev.plinth.hal.NativeLibrary;
import dev.plinth.hal.PlatformMemory;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** Anonymous pages from {@code mmap}. */
public final class LinuxPlatformMemory implements PlatformMemory {
  private static final int SC_PAGESIZE = 30;
  private static final int SC_PHYS_PAGES = 85;
  private static final int SC_AVPHYS_PAGES = 86;
  private static final int READ_WRITE = 0x1 | 0x2;
  private static final int PRIVATE_ANONYMOUS = 0x02 | 0x20;

  private static final MethodHandle MMAP =
      Libc.LIBRARY.bind(
          "mmap", ADDRESS, ADDRESS, JAVA_LONG, JAVA_INT, JAVA_INT, JAVA_INT, JAVA_LONG);
  private static final MethodHandle MUNMAP =
      Libc.LIBRARY.bind("munmap", JAVA_INT, ADDRESS, JAVA_LONG);

  @Override
  public long pageSize() {
    return Libc.sysconf(SC_PAGESIZE);
  }

  @Override
  public long totalBytes() {
    return Libc.sysconf(SC_PHYS_PAGES) * pageSize();
  }

  @Override
  public long availableBytes() {
    return Libc.sysconf(SC_AVPHYS_PAGES) * pageSize();
  }

  @Override
  public Block allocate(long bytes) throws IOException {
    long size = NativeBlock.checkedSize(bytes);
    MemorySegment address =
        NativeLibrary.call(
            () ->
                (MemorySegment)
                    MMAP.invokeExact(
                        MemorySegment.NULL, size, READ_WRITE, PRIVATE_ANONYMOUS, -1, 0L));
    if (address.address() == -1) {
      throw new IOException("There is no room for " + bytes + " bytes");
    }
    return new NativeBlock(
        address, size, pages -> NativeLibrary.call(() -> (int) MUNMAP.invokeExact(pages, size)));
  }
}
