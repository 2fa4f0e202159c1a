package dev.plinth.blueprint.value;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The type of a pin or a variable.
 *
 * @param name the struct, enum or class, or empty
 * @param arguments a container's element type, or a map's key and value types
 */
public record Type(Kind kind, String name, List<Type> arguments) {
  public static final Type EXEC = of(Kind.EXEC, "");
  public static final Type BOOL = of(Kind.BOOL, "");
  public static final Type BYTE = of(Kind.BYTE, "");
  public static final Type INT = of(Kind.INT, "");
  public static final Type INT64 = of(Kind.INT64, "");
  public static final Type REAL = of(Kind.REAL, "");

  /** A real of 32 bits. Java sees its values as doubles. */
  public static final Type FLOAT = of(Kind.REAL, "float");

  public static final Type STRING = of(Kind.STRING, "");
  public static final Type NAME = of(Kind.NAME, "");
  public static final Type TEXT = of(Kind.TEXT, "");
  public static final Type OBJECT = of(Kind.OBJECT, "");
  public static final Type CLASS = of(Kind.CLASS, "");
  public static final Type DELEGATE = of(Kind.DELEGATE, "");
  public static final Type WILDCARD = of(Kind.WILDCARD, "");
  public static final Type VECTOR = of(Kind.STRUCT, "Vector");

  /** An event dispatcher: the set of its bindings. */
  public static final Type DISPATCHER = DELEGATE.set();

  private static final List<Type> PLAIN = List.of(BOOL, INT, INT64, REAL, STRING, OBJECT, DELEGATE);

  /** A type that is no container. */
  public static Type of(Kind kind, String name) {
    return new Type(kind, name, List.of());
  }

  /** The type that a Java class stands for; a wildcard if it stands for several or for none. */
  public static Type of(Class<?> javaType) {
    for (Type type : PLAIN) {
      if (type.javaType() == javaType) {
        return type;
      }
    }
    Type struct = of(Kind.STRUCT, javaType.getSimpleName());
    return struct.javaType() == javaType ? struct : WILDCARD;
  }

  /** An array of this type. */
  public Type array() {
    return new Type(Kind.ARRAY, "", List.of(this));
  }

  /** A set of this type. */
  public Type set() {
    return new Type(Kind.SET, "", List.of(this));
  }

  /** A map with keys of this type. */
  public Type mapTo(Type value) {
    return new Type(Kind.MAP, "", List.of(this, value));
  }

  /** A container's element or key type. */
  public Type element() {
    return arguments.isEmpty() ? WILDCARD : arguments.getFirst();
  }

  /** Whether it is an array, a set or a map. */
  public boolean isContainer() {
    return !arguments.isEmpty();
  }

  /** Whether it is a byte, an integer or a real. */
  public boolean isNumber() {
    return kind != Kind.BOOL && kind != Kind.EXEC && kind.javaType.isPrimitive();
  }

  /** Whether it, or its element type, is still open. */
  public boolean isWildcard() {
    return kind == Kind.WILDCARD || (isContainer() && element().kind == Kind.WILDCARD);
  }

  /** The Java type of its values. */
  public Class<?> javaType() {
    return kind == Kind.STRUCT ? Structs.javaType(name) : kind.javaType;
  }

  /**
   * Whether a wire may carry the other type into this one. Classes are checked when script runs.
   */
  public boolean accepts(Type other) {
    if (kind != other.kind) {
      return kind == Kind.WILDCARD && other.kind != Kind.EXEC;
    }
    for (int i = 0; i < arguments.size(); i++) {
      if (!arguments.get(i).accepts(other.arguments.get(i))) {
        return false;
      }
    }
    return kind != Kind.STRUCT || name.equalsIgnoreCase(other.name);
  }

  /** Whether it is, or holds, floats where the other type has doubles. */
  public boolean rounds(Type other) {
    return (equals(FLOAT) && !other.equals(FLOAT))
        || IntStream.range(0, Math.min(arguments.size(), other.arguments.size()))
            .anyMatch(i -> arguments.get(i).rounds(other.arguments.get(i)));
  }

  /** The value of an unset pin or variable. A container is new each time. */
  public @Nullable Object zero() {
    return switch (kind) {
      case BOOL -> false;
      case BYTE, INT, ENUM -> 0;
      case INT64 -> 0L;
      case REAL -> 0.0;
      case STRING, TEXT, CLASS, SOFT -> "";
      case NAME -> "None";
      case STRUCT -> Structs.zero(name);
      case DELEGATE -> new Delegate(null, "");
      case ARRAY -> new ScriptArray(element());
      case SET -> new ScriptSet(element());
      case MAP -> new ScriptMap(element(), arguments.getLast());
      case OBJECT, WILDCARD, EXEC -> null;
    };
  }

  @Override
  public String toString() {
    String word = name.isEmpty() ? kind.name().toLowerCase(Locale.ROOT) : name;
    return isContainer()
        ? arguments.stream().map(Type::toString).collect(joining(",", word + "<", ">"))
        : word;
  }
}
