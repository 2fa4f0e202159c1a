package dev.plinth.engine.config.merge;

import dev.plinth.Problem;
import dev.plinth.config.ConfigFile;
import dev.plinth.config.ConfigKey;
import dev.plinth.config.ConfigQuery;
import dev.plinth.ini.IniValues;
import dev.plinth.ini.Operator;
import java.util.ArrayList;
import java.util.List;

/**
 * The {@code -ini:Type:[Section]:Key=Value} arguments of one type.
 *
 * @param dropped the items that Unreal would drop without a word
 */
public record Overrides(List<Item> items, List<Problem> dropped) {
  /** What the origin of such a value names. Its line is the item's place among them. */
  public static final ConfigFile FILE = new ConfigFile("CommandLine", "-ini", true, false);

  /** One {@code [Section]:Key=Value}. */
  public record Item(ConfigKey key, Operator operator, String value, int number) {}

  /**
   * Picks them out of a query's arguments.
   *
   * @param modern whether operators, quotes and commas inside values work, as they do in 5.x
   */
  public static Overrides of(ConfigQuery query, boolean modern) {
    Overrides overrides = new Overrides(new ArrayList<>(), new ArrayList<>());
    for (String argument : query.arguments()) {
      if (!argument.regionMatches(true, 0, "-ini:", 0, 5)) {
        continue;
      }
      int colon = argument.indexOf(':', 5);
      if (colon < 0 || argument.startsWith("[", 5)) {
        overrides.drop(argument);
      } else if (argument.substring(5, colon).equalsIgnoreCase(query.type())) {
        for (String item : split(argument.substring(colon + 1), modern)) {
          overrides.add(item, modern);
        }
      }
    }
    return overrides;
  }

  private void add(String item, boolean modern) {
    int equals = item.indexOf('=');
    int close = item.lastIndexOf("]:", equals);
    if (!item.startsWith("[") || close < 0 || close + 2 == equals) {
      drop(item);
      return;
    }
    String key = item.substring(close + 2, equals);
    String value = item.substring(equals + 1);
    Operator operator =
        !modern
            ? Operator.SET
            : key.startsWith("+")
                ? Operator.APPEND
                : key.startsWith("-") ? Operator.REMOVE : Operator.SET;
    items.add(
        new Item(
            new ConfigKey(
                item.substring(1, close), operator == Operator.SET ? key : key.substring(1)),
            operator,
            modern ? IniValues.stripQuotes(value) : value,
            items.size() + 1));
  }

  private void drop(String item) {
    dropped.add(
        Problem.of(
            "config-override-dropped",
            "'" + item + "' is dropped, as Unreal drops it",
            "write -ini:Type:[Section]:Key=Value"));
  }

  private static List<String> split(String text, boolean modern) {
    List<String> items = new ArrayList<>();
    boolean quoted = false;
    int depth = 0;
    int start = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      quoted ^= c == '"';
      depth += quoted ? 0 : "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0;
      if (c == ',' && (!modern || (!quoted && depth <= 0))) {
        items.add(text.substring(start, i));
        start = i + 1;
      }
    }
    items.add(text.substring(start));
    return items;
  }
}
