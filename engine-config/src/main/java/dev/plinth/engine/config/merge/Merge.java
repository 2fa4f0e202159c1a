package dev.plinth.engine.config.merge;

import dev.plinth.config.ConfigFile;
import dev.plinth.config.ConfigKey;
import dev.plinth.config.ConfigValue;
import dev.plinth.ini.Dialect;
import dev.plinth.ini.IniLine;
import dev.plinth.ini.IniReader;
import dev.plinth.ini.Operator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Applies the lines of one hierarchy, in order. It serves one thread, and makes one view. */
public final class Merge {
  /** How a file's lines apply. */
  public enum Mode {
    OPERATORS,
    /** Every line appends, and a leading sign is part of the name. */
    PLAIN,
    /** As {@link #PLAIN}, and each key replaces what earlier files gave it. */
    SAVED
  }

  /** Is told what the lines of some keys did. */
  public interface Trace {
    /** Whether the key is of interest. Other keys are not merged at all. */
    default boolean follows(String section, String key) {
      return true;
    }

    void add(Step step);
  }

  private final Dialect dialect;
  private final Renames renames;
  private final UnaryOperator<String> macros;
  private final @Nullable Trace trace;
  private final Map<String, MergedSection> sections = new LinkedHashMap<>();
  private final List<Setting> lists = new ArrayList<>();
  private final List<Setting> firstIndexes = new ArrayList<>();
  private final List<ConfigFile> files = new ArrayList<>();
  private int keys;

  /** The {@code *} lines: for each ending of a section's name, each key's identifying field. */
  private final Map<String, Map<String, String>> perObject = new HashMap<>();

  public Merge(
      Dialect dialect, Renames renames, UnaryOperator<String> macros, @Nullable Trace trace) {
    this.dialect = dialect;
    this.renames = renames;
    this.macros = macros;
    this.trace = trace;
  }

  /** Applies a file. */
  public Merge add(ConfigFile file, String text, Mode mode) {
    files.add(file);
    boolean hasMacros = dialect != Dialect.BUILD && text.indexOf('%') >= 0;
    MergedSection section = new MergedSection("");
    // The lines of a list follow each other, and share one look-up.
    String name = null;
    Setting setting = null;
    IniReader reader = new IniReader(text, dialect);
    for (IniLine line = reader.next(); line != null; line = reader.next()) {
      if (line.kind() == IniLine.Kind.HEADER) {
        section = header(renames.section(line.section()));
        name = null;
      } else if (line.kind() == IniLine.Kind.ENTRY) {
        if (!line.name().equals(name)) {
          name = line.name();
          setting = setting(section, line, mode == Mode.OPERATORS ? line.key() : name);
        }
        if (setting != null) {
          String written = line.value();
          ConfigValue value =
              new ConfigValue(
                  hasMacros ? macros.apply(written) : written, written, file, line.number());
          apply(setting, mode == Mode.OPERATORS ? line.operator() : Operator.SET, value, mode);
        }
      }
    }
    return this;
  }

  /** Applies one item of the command line. */
  public Merge add(Overrides.Item item) {
    Setting setting = open(header(item.key().section()), item.key().key());
    if (setting != null) {
      String text = dialect == Dialect.BUILD ? item.value() : macros.apply(item.value());
      apply(
          setting,
          item.operator(),
          new ConfigValue(text, item.value(), Overrides.FILE, item.number()),
          Mode.OPERATORS);
    }
    return this;
  }

  /** The view of everything that was added. Nothing may be added afterwards. */
  public MergedView view() {
    for (Setting setting : lists) {
      Objects.requireNonNull(setting.list).finish(setting, dialect);
    }
    for (Setting first : firstIndexes) {
      gatherIndexed(first);
    }
    return new MergedView(sections, keys, dialect, files);
  }

  private MergedSection section(String name) {
    return sections.computeIfAbsent(MergedSection.fold(name), _ -> new MergedSection(name));
  }

  private MergedSection header(String name) {
    MergedSection section = section(name);
    for (Map.Entry<String, Map<String, String>> declared : perObject.entrySet()) {
      String ending = declared.getKey();
      if (name.regionMatches(true, name.length() - ending.length(), ending, 0, ending.length())) {
        declared.getValue().forEach((key, field) -> listOf(section.open(key)).identifyBy(field));
      }
    }
    return section;
  }

  private @Nullable Setting setting(MergedSection section, IniLine line, String key) {
    if (!renames.movesKeys()) {
      return open(section, key);
    }
    ConfigKey renamed = renames.key(line.section(), key);
    return open(section(renamed.section()), renamed.key());
  }

  private @Nullable Setting open(MergedSection section, String key) {
    if (key.isEmpty() || (trace != null && !trace.follows(section.name, key))) {
      return null;
    }
    Setting setting = section.open(key);
    if (setting.chosen == null && setting.list == null) {
      keys++;
      if (key.endsWith("[0]")) {
        firstIndexes.add(setting);
      }
    }
    return setting;
  }

  private void apply(Setting setting, Operator operator, ConfigValue value, Mode mode) {
    Effect effect;
    ConfigValue displaced = null;
    if (setting.chosen == null && setting.list == null && operator.stores()) {
      setting.chosen = value;
      setting.isSet = true;
      effect = operator == Operator.SET ? Effect.SET : Effect.APPENDED;
    } else if (operator == Operator.KEYED_EVERYWHERE) {
      perObject
          .computeIfAbsent(setting.section, _ -> new HashMap<>())
          .put(setting.name, value.written());
      effect = Effect.DECLARED;
    } else {
      ValueList list = listOf(setting);
      effect =
          mode != Mode.OPERATORS
              ? list.applyPlain(value, mode == Mode.SAVED)
              : dialect == Dialect.BUILD
                  ? list.applyAsBuildTool(operator, value)
                  : list.applyAsRuntime(operator, value);
      displaced = list.displaced;
    }
    if (trace != null) {
      trace.add(
          new Step(
              new ConfigKey(setting.section, setting.name),
              operator,
              value,
              effect,
              Optional.ofNullable(displaced)));
    }
  }

  private ValueList listOf(Setting setting) {
    if (setting.list == null) {
      setting.list = new ValueList(setting.chosen);
      lists.add(setting);
    }
    return setting.list;
  }

  /** A key with no value of its own lists {@code Key[0]}, {@code Key[1]}... up to the first gap. */
  private void gatherIndexed(Setting first) {
    MergedSection section = section(first.section);
    Setting whole = section.open(first.name.substring(0, first.name.length() - "[0]".length()));
    List<ConfigValue> values = new ArrayList<>();
    for (Setting item = first;
        item != null && item.chosen != null;
        item = section.get(whole.name + "[" + values.size() + "]")) {
      values.add(item.chosen);
    }
    whole.standIn(values);
  }
}
