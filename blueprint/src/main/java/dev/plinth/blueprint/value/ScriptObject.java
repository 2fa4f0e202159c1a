package dev.plinth.blueprint.value;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/**
 * An instance of a Blueprint class. It stays the same Java object when its class is recompiled.
 * Names ignore case, and an unknown name or an unfit value throws {@link
 * dev.plinth.PlinthException}.
 */
@ProviderType
public interface ScriptObject {
  /** A name that is unique in its world. */
  String name();

  /** The name of its class. */
  String className();

  /** Whether its class is, extends or implements the named one. */
  boolean isA(String className);

  /** Calls a function or an event, and gives the outputs by name. Missing arguments are zero. */
  Map<String, @Nullable Object> call(String function, @Nullable Object... arguments);

  /**
   * Calls a function from numbers to one number. It allocates nothing if the caller keeps the
   * array.
   */
  double evaluate(String function, double... arguments);

  /** A copy of a variable's value. */
  @Nullable Object get(String variable);

  /** Sets a variable. Numbers convert if they fit, and Java collections become containers. */
  void set(String variable, @Nullable Object value);

  /** A copy of every variable. */
  Map<String, @Nullable Object> variables();

  /** False once it is destroyed. */
  boolean isValid();

  /** Runs its End Play and Destroyed events, cancels its timers and destroys its components. */
  void destroy();
}
