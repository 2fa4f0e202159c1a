package dev.plinth.platform.linux;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.plinth.hal.NativeLibrary;
import java.lang.foreign.Linker;
import java.lang.invoke.MethodHandle;

/** The C library that the JVM has already loaded, and the calls that several parts share. */
final class Libc {
  static final NativeLibrary LIBRARY = new NativeLibrary(Linker.nativeLinker().defaultLookup());

  private static final MethodHandle SYSCONF = LIBRARY.bind("sysconf", JAVA_LONG, JAVA_INT);

  private Libc() {}

  static long sysconf(int name) {
    return NativeLibrary.call(() -> (long) SYSCONF.invokeExact(name));
  }
}
