package dev.plinth.blueprint.node;

import dev.plinth.blueprint.value.Type;
import org.jspecify.annotations.Nullable;

/** A value that statements read or write. */
public sealed interface Term {
  Type type();

  /** An integer literal. */
  static Term of(int value) {
    return new Literal(Type.INT, value);
  }

  /** A bool literal. */
  static Term of(boolean value) {
    return new Literal(Type.BOOL, value);
  }

  /** A string literal. */
  static Term of(String value) {
    return new Literal(Type.STRING, value);
  }

  /** An immutable Java object, to pass to a Java method. */
  static Term constant(Object value) {
    return new Literal(Type.WILDCARD, value);
  }

  /** A type's zero. */
  static Term zero(Type type) {
    return new Literal(type, type.zero());
  }

  /** A constant. */
  record Literal(Type type, @Nullable Object value) implements Term {}

  /**
   * A value of one call. A temporary one is written before it is read, and not kept across chains.
   */
  record Local(int id, String name, Type type, boolean temporary) implements Term {}

  /** A variable of the object, or a slot of its persistent frame. */
  record Field(String name, Type type) implements Term {}

  /** The object that runs. */
  record Self(Type type) implements Term {}
}
