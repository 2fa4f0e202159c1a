package dev.plinth.blueprint.runtime;

import org.jspecify.annotations.Nullable;

/**
 * An instance with more fields than its JVM class holds. Other instances lack the array, since
 * smaller objects tick faster.
 */
public abstract class WideInstance extends Instance {
  final @Nullable Object[] spilled;

  protected WideInstance(int spilledFields) {
    spilled = new Object[spilledFields];
  }
}
