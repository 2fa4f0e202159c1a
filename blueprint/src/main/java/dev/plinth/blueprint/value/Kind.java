package dev.plinth.blueprint.value;

/** What a pin carries, and the Java type that holds it. */
public enum Kind {
  EXEC(void.class),
  BOOL(boolean.class),
  /** From 0 to 255; also an enum's entry. */
  BYTE(int.class),
  INT(int.class),
  INT64(long.class),
  /** A double, or in {@link Type#FLOAT} one that has been rounded to 32 bits. */
  REAL(double.class),
  STRING(String.class),
  NAME(String.class),
  TEXT(String.class),
  STRUCT(Struct.class),
  OBJECT(ScriptObject.class),
  /** A class's name, or empty for None. */
  CLASS(String.class),
  /** A soft reference's path. */
  SOFT(String.class),
  DELEGATE(Delegate.class),
  ARRAY(ScriptArray.class),
  SET(ScriptSet.class),
  MAP(ScriptMap.class),
  WILDCARD(Object.class),
  /**
   * An entry of an enum whose entries the class does not list: its name as a {@code String}, or its
   * number as an {@code Integer}.
   */
  ENUM(Object.class);

  final Class<?> javaType;

  Kind(Class<?> javaType) {
    this.javaType = javaType;
  }
}
