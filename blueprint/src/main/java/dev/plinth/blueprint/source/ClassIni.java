package dev.plinth.blueprint.source;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.graph.Fields;
import dev.plinth.blueprint.graph.PinTypes;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Struct;
import dev.plinth.blueprint.value.Type;
import dev.plinth.ini.Dialect;
import dev.plinth.ini.IniLine;
import dev.plinth.ini.IniReader;
import dev.plinth.ini.IniValues;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads what clipboard text lacks: the parent, variables, defaults, components, enums and curves.
 */
final class ClassIni {
  private static final Pattern CONTAINER =
      Pattern.compile("(?i)(array|set|map)\\s*<([^<>,]+)(?:,([^<>,]+))?>");
  private static final String TIMELINE = "timeline ";

  private ClassIni() {}

  static void read(String text, String file, ClassSource source) {
    for (IniLine line : IniReader.lines(text, Dialect.RUNTIME)) {
      if (line.kind() == IniLine.Kind.ENTRY) {
        ClassSetting setting =
            new ClassSetting(line.key().strip(), line.value(), file, line.number());
        try {
          entry(line.section().strip().toLowerCase(Locale.ROOT), setting, source);
        } catch (PlinthException e) {
          throw new PlinthException(e.problem().at(file, line.number()));
        }
      } else if (line.kind() == IniLine.Kind.STRAY || line.kind() == IniLine.Kind.OTHER) {
        throw new ClassSetting("", "", file, line.number())
            .error("this is no Key=Value line in a section", "");
      }
    }
  }

  private static void entry(String section, ClassSetting setting, ClassSource source) {
    String name = setting.name();
    String value = setting.value();
    switch (section) {
      case "blueprint" -> header(setting, source);
      case "variables" -> source.variables().add(new Variable(name, type(value, setting), "", ""));
      case "components" ->
          source.variables().add(new Variable(name, Type.of(Kind.OBJECT, value), "", value));
      case "structs" -> source.members().put(name, type(value, setting));
      case "texts" -> source.texts().put(name, value);
      case "defaults" -> source.defaults().add(setting);
      case "enums" ->
          source.enums().put(name, Arrays.stream(value.split(",")).map(String::strip).toList());
      default -> {
        if (!section.startsWith(TIMELINE)) {
          throw setting.error(
              "[" + section + "] is no known section",
              "use Blueprint, Variables, Defaults, Components, Enums, Structs, Texts or Timeline NAME");
        }
        source
            .timelines()
            .compute(
                section.substring(TIMELINE.length()).strip(),
                (_, old) ->
                    curves(old == null ? new Curves(5, false, new HashMap<>()) : old, setting));
      }
    }
  }

  private static void header(ClassSetting setting, ClassSource source) {
    switch (setting.name().toLowerCase(Locale.ROOT)) {
      case "parent" -> source.parents().add(setting.value());
      case "interface", "ancestor" -> source.interfaces().add(Fields.objectName(setting.value()));
      case "format" -> {
        if (!setting.value().equals("1")) {
          throw setting.error(
              "the format is " + setting.value() + ", and this Plinth reads 1",
              "use a newer Plinth");
        }
      }
      default ->
          throw setting.error(
              setting.name() + " is no key of [Blueprint]",
              "use Format, Parent, Ancestor or Interface");
    }
  }

  private static Curves curves(Curves old, ClassSetting setting) {
    String key = setting.name().toLowerCase(Locale.ROOT);
    if (key.equals("length")) {
      return new Curves(number(setting.value(), setting), old.loops(), old.tracks());
    }
    if (key.equals("bloop")) {
      return new Curves(old.length(), IniValues.toBool(setting.value()), old.tracks());
    }
    NavigableMap<Double, Curves.Key> keys = new TreeMap<>();
    for (String written : Fields.of(setting.value()).values()) {
      List<String> pair = Fields.of(written).values();
      if (pair.size() != 2) {
        throw setting.error(written + " is no (time,value) pair", "");
      }
      keys.put(
          number(pair.getFirst(), setting),
          new Curves.Key(number(pair.getLast(), setting), Curves.Join.LINE, 0, 0));
    }
    if (keys.isEmpty()) {
      throw setting.error("the track has no keys", "write them as ((0,0),(1,10))");
    }
    old.tracks().put(key, keys);
    return old;
  }

  private static double number(String text, ClassSetting setting) {
    try {
      return Double.parseDouble(text);
    } catch (NumberFormatException e) {
      throw setting.error(text + " is no number", "");
    }
  }

  private static Type type(String written, ClassSetting setting) {
    Matcher container = CONTAINER.matcher(written.strip());
    if (container.matches()
        && container.group(1).equalsIgnoreCase("map") == (container.group(3) != null)) {
      Type element = type(container.group(2), setting);
      return container.group(3) != null
          ? element.mapTo(type(container.group(3), setting))
          : container.group(1).equalsIgnoreCase("set") ? element.set() : element.array();
    }
    String[] words = written.strip().split("\\s+", 2);
    Type type = PinTypes.single(words[0], words.length > 1 ? words[1] : "");
    if (type.kind() == Kind.WILDCARD || type.kind() == Kind.EXEC) {
      type = Type.of(Kind.STRUCT, written.strip());
      if (type.javaType() == Struct.class) {
        throw setting.error(
            written + " is no type",
            "write one such as int, real, Vector, array<string>, struct S_Item or object BP_Door");
      }
    }
    return type;
  }
}
