package dev.plinth.blueprint.runtime;

import org.jspecify.annotations.Nullable;

/**
 * An instance with more fields than its JVM class holds. Others are spared the array, since a
 * tick's cost follows their size.
 */
public abstract class WideInstance extends Instance {
  final @Nullable Object[] spilled;

  protected WideInstance(int spilledFields) {
    spilled = new Object[spilledFields];
  }
}
