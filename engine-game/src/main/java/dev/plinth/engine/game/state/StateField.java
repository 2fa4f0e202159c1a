package dev.plinth.engine.game.state;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** A field that can be read and written, whoever declares it. */
final class StateField {
  final Field field;
  private final boolean open;
  private @Nullable MethodHandle getter;
  private @Nullable MethodHandle setter;

  StateField(Field field) {
    this.field = field;
    open = field.trySetAccessible();
  }

  @Nullable Object get(Object owner) {
    try {
      if (open) {
        return field.get(owner);
      }
      getter = getter == null ? JdkAccess.LOOKUP.unreflectGetter(field) : getter;
      return getter.invoke(owner);
    } catch (Throwable e) {
      throw new IllegalStateException(this + " cannot be read", e);
    }
  }

  void set(Object owner, @Nullable Object value) {
    Class<?> declarer = field.getDeclaringClass();
    try {
      if (open && !declarer.isRecord() && !declarer.isHidden()) {
        field.set(owner, value);
        return;
      }
      setter =
          setter == null
              ? JdkAccess.LOOKUP.findSetter(declarer, field.getName(), field.getType())
              : setter;
      setter.invoke(owner, value);
    } catch (Throwable e) {
      throw new IllegalStateException(this + " cannot be written", e);
    }
  }

  @Override
  public String toString() {
    return field.getDeclaringClass().getSimpleName() + "." + field.getName();
  }
}
