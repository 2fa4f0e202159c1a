package dev.plinth.blueprint.skeleton;

import dev.plinth.blueprint.value.Type;

/** An input or an output of a function. */
public record Parameter(String name, Type type, boolean reference) {
  /** Whether the caller must copy its last value back. A container is shared instead. */
  public boolean isWrittenBack() {
    return reference && !type.isContainer();
  }
}
