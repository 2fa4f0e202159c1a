package dev.plinth.ini;

import java.util.List;
import java.util.Optional;

/**
 * A value as a property imports it: a token, a quoted string, a struct {@code (A=1,B=(x,y))}, a
 * list {@code (a,b)} or a map {@code ((k,v),(k,v))}. Immutable. Field names ignore case.
 *
 * @param name the field that this value belongs to, or empty
 * @param text the token, the unquoted string, or the source of a value in parentheses
 * @param items what the parentheses hold, in order; empty for a token or a string
 * @param compound whether it is in parentheses
 */
public record StructValue(String name, String text, List<StructValue> items, boolean compound) {
  /** How deep parentheses may nest. */
  public static final int MAX_DEPTH = 64;

  public StructValue {
    items = List.copyOf(items);
  }

  /**
   * Reads a value as the runtime does.
   *
   * @throws dev.plinth.PlinthException if a parenthesis or a quote is not closed, or past {@link
   *     #MAX_DEPTH}
   */
  public static StructValue parse(String value) {
    return parse(value, Dialect.RUNTIME);
  }

  /** As {@link #parse(String)}. The build tool also refuses repeated fields and unusual tokens. */
  public static StructValue parse(String value, Dialect dialect) {
    return new StructParser(value, dialect == Dialect.BUILD).whole();
  }

  /** The last field of that name. */
  public Optional<StructValue> field(String name) {
    for (StructValue item : items.reversed()) {
      if (item.name.equalsIgnoreCase(name)) {
        return Optional.of(item);
      }
    }
    return Optional.empty();
  }

  /** The text of a field. */
  public Optional<String> text(String field) {
    return field(field).map(StructValue::text);
  }

  /** A field as a bool. */
  public boolean flag(String field, boolean fallback) {
    return text(field).map(IniValues::toBool).orElse(fallback);
  }

  /** A field as a number. */
  public double number(String field, double fallback) {
    return text(field).map(IniValues::toDouble).orElse(fallback);
  }
}
