package dev.plinth.platform.linux;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.plinth.hal.NativeLibrary;
import dev.plinth.hal.PlatformProcess;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Optional;

/** The process as libc sees it. */
public final class LinuxPlatformProcess implements PlatformProcess {
  private static final MethodHandle GETPID = Libc.LIBRARY.bind("getpid", JAVA_INT);
  private static final MethodHandle PTHREAD_SELF = Libc.LIBRARY.bind("pthread_self", JAVA_LONG);
  private static final MethodHandle GETENV = Libc.LIBRARY.bind("getenv", ADDRESS, ADDRESS);

  @Override
  public long id() {
    try {
      return (int) GETPID.invokeExact();
    } catch (Throwable e) {
      throw NativeLibrary.unchecked(e);
    }
  }

  @Override
  public long threadId() {
    try {
      return (long) PTHREAD_SELF.invokeExact();
    } catch (Throwable e) {
      throw NativeLibrary.unchecked(e);
    }
  }

  @Override
  public Optional<String> environment(String name) {
    try (Arena call = Arena.ofConfined()) {
      MemorySegment value =
          NativeLibrary.call(() -> (MemorySegment) GETENV.invokeExact(call.allocateFrom(name)));
      return value.address() == 0
          ? Optional.empty()
          : Optional.of(value.reinterpret(Long.MAX_VALUE).getString(0));
    }
  }
}
