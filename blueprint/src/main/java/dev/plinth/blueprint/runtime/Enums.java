package dev.plinth.blueprint.runtime;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.World;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.ScriptArray;
import dev.plinth.blueprint.value.ScriptMap;
import dev.plinth.blueprint.value.ScriptSet;
import dev.plinth.blueprint.value.Type;
import dev.plinth.blueprint.value.Values;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The entries of an enum that a class does not list, which it holds by name. An unset one, and one
 * from a class that does list them, is a number. Where the two forms meet and no loaded class can
 * translate, script stops.
 */
public final class Enums {
  private Enums() {}

  public static int number(World world, String name, @Nullable Object entry) {
    if (entry instanceof Integer number) {
      return number;
    }
    List<String> entries = entries(world, name, "the number of " + entry);
    return IntStream.range(0, entries.size())
        .filter(i -> entries.get(i).equalsIgnoreCase((String) entry))
        .findFirst()
        .orElseThrow(() -> new PlinthException("blueprint-value", entry + " is no " + name, ""));
  }

  public static String name(World world, String name, @Nullable Object entry) {
    return entry instanceof Integer number
        ? Operations.entryName(entries(world, name, "the name of entry " + number), number)
        : String.valueOf(entry);
  }

  public static boolean same(World world, String name, @Nullable Object a, @Nullable Object b) {
    return (a instanceof String one && b instanceof String other)
        ? one.equalsIgnoreCase(other)
        : number(world, name, a) == number(world, name, b);
  }

  /** An item in the form that a container has it in, if it has it. */
  public static @Nullable Object asIn(
      World world, String name, Object container, @Nullable Object item) {
    List<@Nullable Object> items =
        switch (container) {
          case ScriptArray array -> array.toList();
          case ScriptSet set -> set.toList();
          default -> ((ScriptMap) container).keys().toList();
        };
    return items.stream().filter(each -> same(world, name, each, item)).findFirst().orElse(item);
  }

  /** As {@link Values#convert}, where an entry's name may also become its number. */
  public static @Nullable Object convert(World world, @Nullable Object value, Type type) {
    return Values.convert(numbered(world, value, type), type);
  }

  private static @Nullable Object numbered(World world, @Nullable Object value, Type type) {
    if (!isListed(type.isContainer() ? type.element() : type)
        && !(type.kind() == Kind.MAP && isListed(type.arguments().getLast()))) {
      return value;
    }
    return switch (value) {
      case String entry when isListed(type) -> number(world, type.name(), entry);
      case ScriptArray array -> numbered(world, array.toList(), type);
      case ScriptSet set -> numbered(world, set.toList(), type);
      case ScriptMap map -> numbered(world, map.toMap(), type);
      case Collection<?> items ->
          items.stream().map(item -> numbered(world, item, type.element())).toList();
      case Map<?, ?> map when type.kind() == Kind.MAP -> {
        Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
        map.forEach(
            (key, item) ->
                entries.put(
                    numbered(world, key, type.element()),
                    numbered(world, item, type.arguments().getLast())));
        yield entries;
      }
      case null, default -> value;
    };
  }

  private static boolean isListed(Type type) {
    return type.kind() == Kind.BYTE && !type.name().isEmpty();
  }

  private static List<String> entries(World world, String name, String wanted) {
    return ((LiveWorld) world)
        .classes.versions().stream()
            .map(version -> version.compiled().skeleton().literals().enums().get(name))
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow(
                () ->
                    new PlinthException(
                        "blueprint-enum",
                        "script needs "
                            + wanted
                            + ", and the entries of "
                            + name
                            + " are not in the text",
                        "list them under [Enums] in the class's ini, or give a default to what is unset"));
  }
}
