package dev.plinth.blueprint.runtime;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.skeleton.Skeleton;
import dev.plinth.blueprint.source.Variable;
import dev.plinth.blueprint.statement.Layout;
import dev.plinth.internal.Spelling;

/**
 * A class in a world. Recompiling keeps this object and swaps its version; the old one is garbage.
 */
public final class ScriptClass {
  ClassVersion version;

  ScriptClass(ClassVersion version) {
    this.version = version;
  }

  Layout layout() {
    return version.code().layout();
  }

  Skeleton skeleton() {
    return version.compiled().skeleton();
  }

  /** A variable's position. */
  int variable(String name) {
    Variable variable = skeleton().variables().get(name);
    if (variable == null) {
      throw new PlinthException(
          "blueprint-member-absent",
          skeleton().name() + " has no variable " + name,
          Spelling.mend(name, skeleton().variables().keySet(), ""));
    }
    return layout().field(variable.name());
  }

  /** A function's position. */
  int function(String name) {
    int index = layout().function(name);
    if (index < 0) {
      throw skeleton().noFunction(name);
    }
    return index;
  }
}
