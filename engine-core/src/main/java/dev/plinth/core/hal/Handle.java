package dev.plinth.core.hal;

import org.jspecify.annotations.Nullable;

/**
 * The base of the generated handles. A call costs one volatile read: nothing counts calls in
 * flight, because removal finds them on the threads' stacks instead.
 */
public abstract class Handle {
  private final CallGate gate;
  private volatile @Nullable Object target;

  protected Handle(CallGate gate, Object target) {
    this.gate = gate;
    this.target = target;
  }

  protected final Object target() {
    Object current = target;
    if (current == null) {
      throw gate.refusal();
    }
    return current;
  }

  protected final Throwable translate(Throwable thrown, String method) {
    return gate.translate(thrown, method);
  }

  protected final @Nullable Object adopt(@Nullable Object resource, Class<?> type) {
    return resource == null ? null : gate.handle(type, resource);
  }

  /** The resource for its one {@code close()}, or null if somebody else has that job. */
  protected final @Nullable Object release() {
    return gate.release(this);
  }

  @Nullable Object revoke() {
    Object current = target;
    target = null;
    return current;
  }
}
