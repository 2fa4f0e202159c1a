package dev.plinth.platform.linux;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.plinth.hal.FolderStorage;
import dev.plinth.hal.NativeLibrary;
import dev.plinth.hal.PlatformContext;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** Save storage in a folder. A rename survives a power cut only once its folder is synced too. */
public final class LinuxPlatformFile extends FolderStorage {
  private static final MethodHandle OPENDIR = Libc.LIBRARY.bind("opendir", ADDRESS, ADDRESS);
  private static final MethodHandle DIRFD = Libc.LIBRARY.bind("dirfd", JAVA_INT, ADDRESS);
  private static final MethodHandle FSYNC = Libc.LIBRARY.bind("fsync", JAVA_INT, JAVA_INT);
  private static final MethodHandle CLOSEDIR = Libc.LIBRARY.bind("closedir", JAVA_INT, ADDRESS);

  public LinuxPlatformFile(PlatformContext context) {
    super(context);
  }

  @Override
  public void write(String name, byte[] content) throws IOException {
    super.write(name, content);
    String folder = String.valueOf(locate(name).getParent());
    try (Arena call = Arena.ofConfined()) {
      MemorySegment stream = (MemorySegment) OPENDIR.invokeExact(call.allocateFrom(folder));
      if (stream.address() != 0) {
        // Some file systems cannot sync a folder. The file is whole either way.
        int _ = (int) FSYNC.invokeExact((int) DIRFD.invokeExact(stream));
        int _ = (int) CLOSEDIR.invokeExact(stream);
      }
    } catch (Throwable e) {
      throw NativeLibrary.unchecked(e);
    }
  }
}
