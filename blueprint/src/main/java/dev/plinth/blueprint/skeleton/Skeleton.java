package dev.plinth.blueprint.skeleton;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.source.GraphSource;
import dev.plinth.blueprint.source.LiteralParser;
import dev.plinth.blueprint.source.Variable;
import dev.plinth.internal.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A class's header, with all that it inherits. Names ignore case. Other classes are compiled
 * against it, so they are compiled again only when it is no longer equal.
 *
 * @param ancestry its own name, and those of its ancestors and interfaces
 * @param macros the bodies that other classes copy, if this one is a macro library
 */
public record Skeleton(
    String name,
    @Nullable Skeleton parent,
    Set<String> ancestry,
    Map<String, Variable> variables,
    Map<String, Signature> functions,
    LiteralParser literals,
    List<GraphSource> macros) {
  /** The error for a call of a function that the class lacks. */
  public PlinthException noFunction(String function) {
    return new PlinthException(
        "blueprint-member-absent",
        name + " has no function or event " + function,
        Spelling.mend(function, functions.keySet(), "it has " + functions.keySet()));
  }
}
