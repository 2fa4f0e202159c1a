package dev.plinth.blueprint.value;

import org.osgi.annotation.versioning.ProviderType;

/** An array, a set or a map. Not safe on several threads. */
@ProviderType
public sealed interface Container permits ScriptArray, ScriptSet, ScriptMap {
  /** An equal container that shares nothing mutable with this one. */
  Container copy();

  /** How many items it holds. */
  int size();

  /** Removes every item. */
  void clear();
}
