package dev.plinth.platform.windows;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import dev.plinth.hal.NativeLibrary;
import dev.plinth.hal.PlatformContext;
import dev.plinth.hal.PlatformMachine;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** What {@code GetNativeSystemInfo} and {@code GetComputerNameW} say. */
public final class WindowsPlatformMachine implements PlatformMachine {
  private static final int NAME_CHARS = 256;
  private static final MethodHandle COMPUTER_NAME =
      Kernel32.LIBRARY.bind("GetComputerNameW", JAVA_INT, ADDRESS, ADDRESS);

  private final MemorySegment info;

  public WindowsPlatformMachine(PlatformContext context) {
    info = Kernel32.systemInfo(context.arena());
  }

  /** From the JVM, since kernel32 gives a version that depends on the program's manifest. */
  @Override
  public String operatingSystem() {
    return System.getProperty("os.name") + " " + System.getProperty("os.version");
  }

  @Override
  public String architecture() {
    int code = info.get(JAVA_SHORT, 0);
    return switch (code) {
      case 9 -> "x64";
      case 12 -> "ARM64";
      default -> "architecture " + code;
    };
  }

  @Override
  public int cores() {
    return info.get(JAVA_INT, 32);
  }

  @Override
  public String name() {
    try (Arena call = Arena.ofConfined()) {
      MemorySegment name = call.allocate(JAVA_CHAR, NAME_CHARS);
      MemorySegment length = call.allocateFrom(JAVA_INT, NAME_CHARS);
      NativeLibrary.call(() -> (int) COMPUTER_NAME.invokeExact(name, length));
      return name.getString(0, UTF_16LE);
    }
  }
}
