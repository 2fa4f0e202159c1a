package dev.plinth.platform.windows;

import static java.lang.foreign.ValueLayout.ADDRESS;

import dev.plinth.hal.NativeLibrary;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;

/** The system library, which every process keeps loaded, and the call that several parts share. */
final class Kernel32 {
  static final NativeLibrary LIBRARY =
      new NativeLibrary(SymbolLookup.libraryLookup("kernel32", Arena.global()));

  private static final MethodHandle SYSTEM_INFO =
      LIBRARY.bind("GetNativeSystemInfo", null, ADDRESS);

  private Kernel32() {}

  /** A filled {@code SYSTEM_INFO}. */
  static MemorySegment systemInfo(Arena arena) {
    MemorySegment info = arena.allocate(48, 8);
    try {
      SYSTEM_INFO.invokeExact(info);
    } catch (Throwable e) {
      throw NativeLibrary.unchecked(e);
    }
    return info;
  }
}
