package dev.plinth.internal.assets;

import java.util.List;

/**
 * A type such as {@code ArrayProperty(StructProperty(Vector))}. A struct's or an enum's name is its
 * first argument. Before 5.4, a file leaves that out inside a set or a map.
 */
public record PropertyType(String name, List<PropertyType> arguments) {
  private static final PropertyType UNNAMED = new PropertyType("", List.of());

  public static PropertyType of(String name, PropertyType... arguments) {
    return new PropertyType(name, List.of(arguments));
  }

  PropertyType argument(int index) {
    return index < arguments.size() ? arguments.get(index) : UNNAMED;
  }

  /** What people call it: a struct's name, or {@code Map}. */
  String label() {
    return name.equals("StructProperty") && !arguments.isEmpty()
        ? argument(0).name()
        : name.replace("Property", "");
  }
}
