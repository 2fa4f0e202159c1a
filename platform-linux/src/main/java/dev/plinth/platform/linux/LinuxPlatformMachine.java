package dev.plinth.platform.linux;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.plinth.hal.NativeLibrary;
import dev.plinth.hal.PlatformContext;
import dev.plinth.hal.PlatformMachine;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** What {@code uname} says. */
public final class LinuxPlatformMachine implements PlatformMachine {
  // A struct utsname is six strings of this length.
  private static final long FIELD = 65;
  private static final MethodHandle UNAME = Libc.LIBRARY.bind("uname", JAVA_INT, ADDRESS);

  private final MemorySegment utsname;

  public LinuxPlatformMachine(PlatformContext context) {
    MemorySegment filled = context.arena().allocate(6 * FIELD);
    NativeLibrary.call(() -> (int) UNAME.invokeExact(filled));
    utsname = filled;
  }

  @Override
  public String operatingSystem() {
    return utsname.getString(0) + " " + utsname.getString(2 * FIELD);
  }

  @Override
  public String architecture() {
    return utsname.getString(4 * FIELD);
  }

  /** The JVM's count, since that heeds both the affinity mask and a container's quota. */
  @Override
  public int cores() {
    return Runtime.getRuntime().availableProcessors();
  }

  @Override
  public String name() {
    return utsname.getString(FIELD);
  }
}
