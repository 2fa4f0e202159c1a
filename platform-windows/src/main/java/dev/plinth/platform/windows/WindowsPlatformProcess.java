package dev.plinth.platform.windows;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import dev.plinth.hal.NativeLibrary;
import dev.plinth.hal.PlatformProcess;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Optional;

/** The process as kernel32 sees it. */
public final class WindowsPlatformProcess implements PlatformProcess {
  private static final MethodHandle PROCESS_ID =
      Kernel32.LIBRARY.bind("GetCurrentProcessId", JAVA_INT);
  private static final MethodHandle THREAD_ID =
      Kernel32.LIBRARY.bind("GetCurrentThreadId", JAVA_INT);
  private static final MethodHandle VARIABLE =
      Kernel32.LIBRARY.bind("GetEnvironmentVariableW", JAVA_INT, ADDRESS, ADDRESS, JAVA_INT);

  @Override
  public long id() {
    return Integer.toUnsignedLong(NativeLibrary.call(() -> (int) PROCESS_ID.invokeExact()));
  }

  @Override
  public long threadId() {
    return Integer.toUnsignedLong(NativeLibrary.call(() -> (int) THREAD_ID.invokeExact()));
  }

  @Override
  public Optional<String> environment(String name) {
    try (Arena call = Arena.ofConfined()) {
      MemorySegment key = call.allocateFrom(name, UTF_16LE);
      // With no buffer, the call gives the length that it needs, or 0 if the variable is not set.
      int length = NativeLibrary.call(() -> (int) VARIABLE.invokeExact(key, MemorySegment.NULL, 0));
      if (length == 0) {
        return Optional.empty();
      }
      MemorySegment value = call.allocate(JAVA_CHAR, length);
      NativeLibrary.call(() -> (int) VARIABLE.invokeExact(key, value, length));
      return Optional.of(value.getString(0, UTF_16LE));
    }
  }
}
