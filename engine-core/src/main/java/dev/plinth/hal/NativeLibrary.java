package dev.plinth.hal;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import org.jspecify.annotations.Nullable;

/**
 * The functions of a system library, for parts written on {@code java.lang.foreign}. Keep each
 * handle in a static final field, where the JIT compiler turns it into a direct call.
 */
public record NativeLibrary(SymbolLookup symbols) {
  /** A call whose exact signature the caller knows. */
  @FunctionalInterface
  public interface Call<T> {
    T run() throws Throwable;
  }

  /** Binds a function; a null result stands for {@code void}. */
  public MethodHandle bind(String name, @Nullable MemoryLayout result, MemoryLayout... parameters) {
    return Linker.nativeLinker()
        .downcallHandle(
            symbols.findOrThrow(name),
            result == null
                ? FunctionDescriptor.ofVoid(parameters)
                : FunctionDescriptor.of(result, parameters));
  }

  /** Runs a call through a handle, which declares {@link Throwable} but throws nothing checked. */
  public static <T> T call(Call<T> call) {
    try {
      return call.run();
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
  }

  /** What to throw from the catch block of a call that is too hot for {@link #call}. */
  public static RuntimeException unchecked(Throwable thrown) {
    return thrown instanceof RuntimeException e ? e : new IllegalStateException(thrown);
  }
}
