package dev.plinth.core.config.merge;

import dev.plinth.config.ConfigFile;
import dev.plinth.config.ConfigKey;
import dev.plinth.config.ConfigValue;
import dev.plinth.ini.Dialect;
import dev.plinth.ini.IniLine;
import dev.plinth.ini.IniReader;
import dev.plinth.ini.Operator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

  private final Dialect dialect;
  private final Renames renames;
  private final UnaryOperator<String> macros;
  private final @Nullable Trace trace;
  private final NameMap<NameMap<ValueList>> sections = new NameMap<>();
  private final List<ConfigFile> files = new ArrayList<>();

  /** The {@code *} lines: for each ending of a section's name, each key's identifying field. */
  private final Map<String, Map<String, String>> perObject = new HashMap<>();

  /** Is told what the lines of some keys did. */
  public interface Trace {
    /** Whether the key is of interest. Other keys are not merged at all. */
    default boolean follows(String section, String key) {
      return true;
    }

    void add(Step step);
  }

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
    boolean renaming = !renames.isEmpty();
    NameMap<ValueList> section = new NameMap<>();
    IniReader reader = new IniReader(text, dialect);
    for (IniLine line = reader.next(); line != null; line = reader.next()) {
      if (line.kind() == IniLine.Kind.HEADER) {
        section = header(renames.section(line.section()));
      } else if (line.kind() == IniLine.Kind.ENTRY) {
        Operator operator = mode == Mode.OPERATORS ? line.operator() : Operator.SET;
        String key = mode == Mode.OPERATORS ? line.key() : line.name();
        String name = line.section();
        NameMap<ValueList> into = section;
        if (renaming) {
          ConfigKey renamed = renames.key(name, key);
          key = renamed.key();
          name = renamed.section();
          into = sections.open(name, NameMap::new);
        }
        if (!key.isEmpty() && (trace == null || trace.follows(name, key))) {
          apply(into, name, key, operator, value(line.value(), file, line.number()), mode);
        }
      }
    }
    return this;
  }

  /** Applies one item of the command line. */
  public Merge add(Overrides.Item item) {
    ConfigKey key = item.key();
    if (trace == null || trace.follows(key.section(), key.key())) {
      ConfigValue value = value(item.value(), Overrides.FILE, item.number());
      apply(
          header(key.section()), key.section(), key.key(), item.operator(), value, Mode.OPERATORS);
    }
    return this;
  }

  /** The view of everything that was added. */
  public MergedView view() {
    return new MergedView(sections, dialect, files);
  }

  private NameMap<ValueList> header(String name) {
    NameMap<ValueList> section = sections.open(name, NameMap::new);
    for (Map.Entry<String, Map<String, String>> declared : perObject.entrySet()) {
      String ending = declared.getKey();
      if (name.regionMatches(true, name.length() - ending.length(), ending, 0, ending.length())) {
        declared
            .getValue()
            .forEach((key, field) -> section.open(key, ValueList::new).identifyBy(field));
      }
    }
    return section;
  }

  private void apply(
      NameMap<ValueList> section,
      String name,
      String key,
      Operator operator,
      ConfigValue value,
      Mode mode) {
    ValueList list = section.open(key, ValueList::new);
    Effect effect;
    if (mode != Mode.OPERATORS) {
      effect = list.applyPlain(value, mode == Mode.SAVED);
    } else if (dialect == Dialect.BUILD) {
      effect = list.applyAsBuildTool(operator, value);
    } else if (operator == Operator.KEYED_EVERYWHERE) {
      perObject.computeIfAbsent(name, _ -> new HashMap<>()).put(key, value.written());
      effect = Effect.DECLARED;
    } else {
      effect = list.applyAsRuntime(operator, value);
    }
    if (trace != null) {
      trace.add(
          new Step(
              new ConfigKey(name, key),
              operator,
              value,
              effect,
              Optional.ofNullable(effect == Effect.DECLARED ? null : list.displaced)));
    }
  }

  private ConfigValue value(String written, ConfigFile file, int line) {
    boolean literal = dialect == Dialect.BUILD || written.indexOf('%') < 0;
    return new ConfigValue(literal ? written : macros.apply(written), written, file, line);
  }
}
