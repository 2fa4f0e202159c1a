package dev.plinth.blueprint.runtime;

import static java.util.Objects.requireNonNullElse;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.blueprint.ScriptFault;
import dev.plinth.blueprint.World;
import dev.plinth.blueprint.value.Delegate;
import dev.plinth.blueprint.value.ScriptArray;
import dev.plinth.blueprint.value.Struct;
import dev.plinth.blueprint.value.Type;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What handlers call for nodes that are no library function. */
public final class Operations {
  private static final Pattern PLACEHOLDER = Pattern.compile("`(.)|\\{([^{}]*)}");

  private Operations() {}

  /** Stands where a node could not be compiled. */
  @SuppressWarnings("DoNotCallSuggester")
  public static void trap(Problem problem) {
    throw new ScriptFault(problem);
  }

  public static @Nullable Object item(@Nullable Object[] results, int index) {
    return results[index];
  }

  /** Whether an index is inside an array; it warns if not. */
  public static boolean checked(World world, ScriptArray array, int index) {
    if (array.has(index)) {
      return true;
    }
    outside(world, array.size(), index);
    return false;
  }

  public static int intAt(World world, ScriptArray array, int index) {
    return checked(world, array, index) ? array.intAt(index) : 0;
  }

  public static double realAt(World world, ScriptArray array, int index) {
    return checked(world, array, index) ? array.realAt(index) : 0;
  }

  public static @Nullable Object at(World world, ScriptArray array, int index) {
    return checked(world, array, index) ? array.get(index) : array.element().zero();
  }

  public static void badSelection(World world, Object index) {
    world.warn("blueprint-index", "Select has no option " + index);
  }

  public static double toFloat(double value) {
    return (float) value;
  }

  /** A member of a struct that only pins describe. A reload may have changed its type. */
  public static @Nullable Object member(World world, Struct struct, String name, Type type) {
    Object value = struct.members().get(name);
    try {
      return value == null || value.equals(Struct.EMPTY)
          ? type.zero()
          : Enums.convert(world, value, type);
    } catch (PlinthException unfit) {
      if (unfit.problem().code().equals("blueprint-enum")) {
        throw unfit;
      }
      world.warn(
          "blueprint-struct", "the member " + name + " reads as zero: " + unfit.problem().cause());
      return type.zero();
    }
  }

  public static String entryName(List<String> entries, int entry) {
    return entry < entries.size() ? entries.get(entry) : "(INVALID)";
  }

  public static String format(String pattern, List<String> names, @Nullable Object... values) {
    return PLACEHOLDER
        .matcher(pattern)
        .replaceAll(
            found -> {
              int index = found.group(2) == null ? -1 : names.indexOf(found.group(2));
              return Matcher.quoteReplacement(
                  index >= 0
                      ? display(values[index])
                      : requireNonNullElse(found.group(1), found.group()));
            });
  }

  public static void delay(Instance self, String resume, double seconds, boolean retriggers) {
    Timers timers = self.world.timers();
    Delegate target = new Delegate(self.object, resume);
    if (retriggers || timers.handle(target).handle() == 0) {
      timers.set(target, seconds, false, false, Timers.meant(seconds));
    }
  }

  private static void outside(World world, int size, int index) {
    world.warn("blueprint-index", "index " + index + " is outside an array of " + size);
  }

  private static String display(@Nullable Object value) {
    return value instanceof Number number
        ? NumberFormat.getNumberInstance(Locale.US).format(number)
        : value == null ? "None" : value.toString();
  }
}
