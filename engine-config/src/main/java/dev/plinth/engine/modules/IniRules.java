package dev.plinth.engine.modules;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.config.ConfigValue;
import dev.plinth.config.ConfigView;
import dev.plinth.ini.IniValues;
import dev.plinth.internal.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The rules in one platform's merged {@code Modules} config. Whatever is not understood is refused,
 * because a misspelt list would ship a module everywhere.
 */
record IniRules(List<Rule> targets, List<Rule> plugins, List<Rule> modules) {
  static final String FLAG = "bAllowConfidentialPlatformDefines";
  static final List<String> PLATFORM_LISTS = List.of("SupportedPlatforms", "DeniedPlatforms");
  private static final List<String> SHARED = NameFilter.joined(PLATFORM_LISTS, List.of("Defines"));

  static IniRules of(ConfigView view) {
    IniRules rules = new IniRules(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (String section : view.sections()) {
      String[] words = section.strip().split("\\s+", 2);
      Reader reader = new Reader(view, section, words.length == 2 ? words[1] : "");
      switch (words.length == 2 ? words[0].toLowerCase(Locale.ROOT) : "") {
        case "target" -> rules.targets.add(reader.rule(Types.TARGETS, "Modules", "Type"));
        case "plugin" -> rules.plugins.add(reader.rule(List.of(), "Dependencies", "bEnabled"));
        case "module" ->
            rules.modules.add(reader.rule(Types.MODULES, "Dependencies", "Type", FLAG));
        default -> reader.refuseSection();
      }
    }
    return rules;
  }

  /** The names in one value of a list. */
  static Stream<String> split(String value) {
    return Stream.of(value.split(",", -1)).map(String::strip).filter(name -> !name.isEmpty());
  }

  private record Reader(ConfigView view, String section, String name) {
    Rule rule(List<String> types, String dependencies, String... others) {
      List<String> keys =
          Stream.of(SHARED, List.of(dependencies), List.of(others)).flatMap(List::stream).toList();
      for (String key : view.keys(section)) {
        if (keys.stream().noneMatch(key::equalsIgnoreCase)) {
          throw refusal(
              key,
              "[" + section + "] has no key " + key,
              Spelling.mend(key, keys, "use " + String.join(", ", keys)));
        }
      }
      String type = view.text(section, "Type", "");
      if (!type.isEmpty() && types.stream().noneMatch(type::equalsIgnoreCase)) {
        throw refusal(
            "Type", "'" + type + "' is no type", "use one of " + String.join(", ", types));
      }
      return new Rule(
          name,
          type,
          new NameFilter(
              names("SupportedPlatforms"),
              names("DeniedPlatforms"),
              view.has(section, "SupportedPlatforms")),
          NameFilter.OPEN,
          flag("bEnabled"),
          names(dependencies),
          checked(
              "Defines",
              view.list(section, "Defines"),
              define -> define.matches("[A-Za-z_]\\w*(=.*)?"),
              "write NAME or NAME=value"),
          flag(FLAG).orElse(false));
    }

    /** Unreal's {@code Base.ini} is part of every type, and holds no rules. */
    void refuseSection() {
      List<String> own = view.keys(section).stream().filter(key -> !isFromBase(key)).toList();
      if (!own.isEmpty()) {
        throw refusal(
            own.getFirst(),
            "[" + section + "] is no rule",
            "write [Module Name], [Plugin Name] or [Target Name]");
      }
    }

    private boolean isFromBase(String key) {
      return view.values(section, key).stream()
          .allMatch(value -> value.file().layer().equals("AbsoluteBase"));
    }

    private List<String> names(String key) {
      List<String> names = view.list(section, key).stream().flatMap(IniRules::split).toList();
      return checked(
          key,
          names,
          word -> word.matches("[\\w.+-]+"),
          "give names, and move any comment to a line of its own");
    }

    private Optional<Boolean> flag(String key) {
      return checked(
              key,
              view.text(section, key).stream().toList(),
              IniValues::isBool,
              "give just true or false")
          .stream()
          .findFirst()
          .map(IniValues::toBool);
    }

    private List<String> checked(
        String key, List<String> values, Predicate<String> form, String mend) {
      for (String value : values) {
        if (!form.test(value)) {
          throw refusal(key, key + " of [" + section + "] has a malformed value", mend);
        }
      }
      return values;
    }

    private PlinthException refusal(String key, String cause, String mend) {
      Problem problem = Problem.of("module-rules", cause, mend);
      List<ConfigValue> values = view.values(section, key);
      return new PlinthException(
          values.isEmpty()
              ? problem
              : problem.at(values.getLast().file().path(), values.getLast().line()));
    }
  }
}
