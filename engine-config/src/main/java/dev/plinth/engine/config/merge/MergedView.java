package dev.plinth.engine.config.merge;

import static java.util.Objects.requireNonNullElse;

import dev.plinth.PlinthException;
import dev.plinth.config.ConfigFile;
import dev.plinth.config.ConfigKey;
import dev.plinth.config.ConfigValue;
import dev.plinth.config.ConfigView;
import dev.plinth.ini.Dialect;
import dev.plinth.ini.IniValues;
import dev.plinth.ini.StructValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A finished merge. */
public final class MergedView implements ConfigView {
  private static final int PROBES = 64;

  private final Map<String, MergedSection> sections;
  private final Dialect dialect;
  private final List<ConfigFile> files;

  /**
   * The keys read so far, placed by the hashes that the caller's strings already hold. It spares
   * later reads the folding of both names. Threads that race only repeat each other's work.
   */
  private final @Nullable Setting[] asked;

  MergedView(
      Map<String, MergedSection> sections, int keys, Dialect dialect, List<ConfigFile> files) {
    this.sections = sections;
    this.dialect = dialect;
    this.files = List.copyOf(files);
    this.asked = new Setting[Integer.highestOneBit(keys + 64) * 4];
  }

  /** The dialect that it was read in. */
  public Dialect dialect() {
    return dialect;
  }

  @Override
  public List<String> sections() {
    return sections.values().stream().map(section -> section.name).toList();
  }

  @Override
  public List<String> keys(String name) {
    MergedSection section = sections.get(MergedSection.fold(name));
    return section == null
        ? List.of()
        : section.settings.values().stream().filter(key -> key.isSet).map(key -> key.name).toList();
  }

  @Override
  public boolean has(String section, String key) {
    Setting setting = find(section, key);
    return setting != null && setting.isSet;
  }

  @Override
  public Optional<String> text(String section, String key) {
    Setting setting = find(section, key);
    return setting == null ? Optional.empty() : setting.text();
  }

  @Override
  public String text(String section, String key, String fallback) {
    ConfigValue value = chosen(section, key);
    return value == null ? fallback : value.text();
  }

  /** The value that a scalar read gives, with its origin. */
  public Optional<ConfigValue> value(String section, String key) {
    return Optional.ofNullable(chosen(section, key));
  }

  @Override
  public List<String> list(String section, String key) {
    Setting setting = find(section, key);
    return setting == null ? List.of() : setting.texts();
  }

  @Override
  public List<ConfigValue> values(String section, String key) {
    Setting setting = find(section, key);
    return setting == null ? List.of() : setting.values();
  }

  @Override
  public boolean flag(String section, String key, boolean fallback) {
    ConfigValue value = chosen(section, key);
    return (value != null && Scalar.BOOL.accepts(value.text(), dialect))
        ? IniValues.toBool(value.text())
        : fallback;
  }

  @Override
  public long integer(String section, String key, long fallback) {
    ConfigValue value = chosen(section, key);
    return value != null && Scalar.INT.accepts(value.text(), dialect)
        ? IniValues.toLong(value.text())
        : fallback;
  }

  @Override
  public double number(String section, String key, double fallback) {
    Setting setting = find(section, key);
    return setting != null
            && setting.chosen != null
            && Scalar.FLOAT.accepts(setting.chosen.text(), dialect)
        ? setting.number()
        : fallback;
  }

  @Override
  public List<StructValue> structs(String section, String key) {
    return values(section, key).stream().map(this::struct).toList();
  }

  /** One value as a struct; a problem names its line. */
  public StructValue struct(ConfigValue value) {
    try {
      return StructValue.parse(value.text(), dialect);
    } catch (PlinthException e) {
      throw new PlinthException(e.problem().at(value.file().path(), value.line()), e);
    }
  }

  @Override
  @SuppressWarnings("unchecked") // A record's class is final, so it is R's.
  public <R extends Record> R bind(String section, R defaults) {
    return new RecordBinder(this).section(section, (Class<R>) defaults.getClass(), defaults);
  }

  @Override
  public <R extends Record> R bind(String section, Class<R> type) {
    return new RecordBinder(this).section(section, type, null);
  }

  @Override
  public List<ConfigFile> files() {
    return files;
  }

  @Override
  public Set<ConfigKey> differences(ConfigView other) {
    Set<ConfigKey> keys = new TreeSet<>();
    for (ConfigView view : List.of(this, other)) {
      for (String section : view.sections()) {
        for (String key : view.keys(section)) {
          if (has(section, key) != other.has(section, key)
              || !written(this, section, key).equals(written(other, section, key))) {
            keys.add(new ConfigKey(section, key));
          }
        }
      }
    }
    return keys;
  }

  /** A key's values with their macros unreplaced, which do not depend on where a tree lies. */
  public List<String> written(ConfigKey key) {
    return written(this, key.section(), key.key());
  }

  private static List<String> written(ConfigView view, String section, String key) {
    return view.values(section, key).stream().map(ConfigValue::written).toList();
  }

  private @Nullable ConfigValue chosen(String section, String key) {
    Setting setting = find(section, key);
    return setting == null ? null : setting.chosen;
  }

  private @Nullable Setting find(String section, String key) {
    int hash = (section.hashCode() * 31 + key.hashCode()) * 0x9E3779B9;
    for (int probe = 0; probe < PROBES; probe++) {
      int slot = ((hash >>> 8) + probe) & (asked.length - 1);
      Setting known = asked[slot];
      if (known == null) {
        // A key that is not there is remembered too, as one that is not set.
        known = requireNonNullElse(search(section, key), new Setting(section, key));
        asked[slot] = known;
        return known;
      }
      if (isSame(key, known.name) && isSame(section, known.section)) {
        return known;
      }
    }
    return search(section, key);
  }

  private @Nullable Setting search(String name, String key) {
    MergedSection section = sections.get(MergedSection.fold(name));
    return section == null ? null : section.get(key);
  }

  private static boolean isSame(String a, String b) {
    return a.equals(b) || a.equalsIgnoreCase(b);
  }
}
