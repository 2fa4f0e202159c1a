package dev.plinth.blueprint.skeleton;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.source.GraphSource;
import dev.plinth.blueprint.source.LiteralParser;
import dev.plinth.blueprint.source.Variable;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Type;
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
 * @param rooted whether the ancestry is known all the way to {@code Object}
 * @param unlisted the enums that an ancestor holds by name, as it must then too
 * @param macros the bodies that other classes copy, if this one is a macro library
 */
public record Skeleton(
    String name,
    @Nullable Skeleton parent,
    Set<String> ancestry,
    boolean rooted,
    Set<String> unlisted,
    Map<String, Variable> variables,
    Map<String, Signature> functions,
    LiteralParser literals,
    List<GraphSource> macros) {
  /** A type as this class holds it: an enum whose entries it does not list goes by name. */
  public Type resolve(Type type) {
    return resolve(type, literals.enums().keySet(), unlisted);
  }

  static Type resolve(Type type, Set<String> listed, Set<String> unlisted) {
    if (type.isContainer()) {
      return new Type(
          type.kind(),
          "",
          type.arguments().stream().map(each -> resolve(each, listed, unlisted)).toList());
    }
    boolean byName =
        type.kind() == Kind.BYTE
            && !type.name().isEmpty()
            && (!listed.contains(type.name()) || unlisted.contains(type.name()));
    return byName ? Type.of(Kind.ENUM, type.name()) : type;
  }

  /** A type as a class holds it that lists every enum. */
  public static Type numbered(Type type) {
    return type.kind() == Kind.ENUM
        ? Type.of(Kind.BYTE, type.name())
        : new Type(
            type.kind(), type.name(), type.arguments().stream().map(Skeleton::numbered).toList());
  }

  /** The error for a call of a function that the class lacks. */
  public PlinthException noFunction(String function) {
    return new PlinthException(
        "blueprint-member-absent",
        name + " has no function or event " + function,
        Spelling.mend(function, functions.keySet(), "it has " + functions.keySet()));
  }
}
