package dev.plinth.core.config.merge;

import dev.plinth.PlinthException;
import dev.plinth.config.ConfigFile;
import dev.plinth.config.ConfigKey;
import dev.plinth.config.ConfigValue;
import dev.plinth.config.ConfigView;
import dev.plinth.ini.Dialect;
import dev.plinth.ini.IniValues;
import dev.plinth.ini.StructValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A finished merge. Its maps are filled by the constructor and never written again. */
public final class MergedView implements ConfigView {
  private final NameMap<NameMap<Setting>> sections = new NameMap<>();

  /**
   * The lists that {@code Key[0]}, {@code Key[1]}... spell, for keys with no value of their own.
   */
  private final NameMap<NameMap<Setting>> indexed = new NameMap<>();

  private final Dialect dialect;
  private final List<ConfigFile> files;

  MergedView(NameMap<NameMap<ValueList>> merged, Dialect dialect, List<ConfigFile> files) {
    this.dialect = dialect;
    this.files = List.copyOf(files);
    for (Map.Entry<String, NameMap<ValueList>> section : merged.entries().entrySet()) {
      NameMap<Setting> settings = section.getValue().mapped(list -> list.finish(dialect));
      sections.open(section.getKey(), () -> settings);
      for (String key : settings.entries().keySet()) {
        if (key.endsWith("[0]")) {
          String name = key.substring(0, key.length() - 3);
          indexed.open(section.getKey(), NameMap::new).open(name, () -> scan(settings, name));
        }
      }
    }
  }

  /** The dialect that it was read in. */
  public Dialect dialect() {
    return dialect;
  }

  @Override
  public List<String> sections() {
    return List.copyOf(sections.entries().keySet());
  }

  @Override
  public List<String> keys(String section) {
    NameMap<Setting> settings = sections.get(section);
    return settings == null ? List.of() : List.copyOf(settings.entries().keySet());
  }

  @Override
  public boolean has(String section, String key) {
    return find(sections, section, key) != null;
  }

  @Override
  public Optional<String> text(String section, String key) {
    Setting setting = find(sections, section, key);
    return setting == null ? Optional.empty() : setting.text;
  }

  @Override
  public String text(String section, String key, String fallback) {
    return text(section, key).orElse(fallback);
  }

  /** The value that a scalar read gives, with its origin. */
  public Optional<ConfigValue> value(String section, String key) {
    Setting setting = find(sections, section, key);
    return setting == null ? Optional.empty() : setting.chosen;
  }

  @Override
  public List<String> list(String section, String key) {
    Setting setting = array(section, key);
    return setting == null ? List.of() : setting.texts;
  }

  @Override
  public List<ConfigValue> values(String section, String key) {
    Setting setting = array(section, key);
    return setting == null ? List.of() : setting.values;
  }

  @Override
  public boolean flag(String section, String key, boolean fallback) {
    String text = text(section, key).orElse(null);
    return (text != null && Scalar.BOOL.accepts(text, dialect)) ? IniValues.toBool(text) : fallback;
  }

  @Override
  public long integer(String section, String key, long fallback) {
    String text = text(section, key).orElse(null);
    return text != null && Scalar.INT.accepts(text, dialect) ? IniValues.toLong(text) : fallback;
  }

  @Override
  public double number(String section, String key, double fallback) {
    Setting setting = find(sections, section, key);
    return setting != null
            && setting.text.isPresent()
            && Scalar.FLOAT.accepts(setting.text.get(), dialect)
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

  private @Nullable Setting array(String section, String key) {
    Setting setting = find(sections, section, key);
    return setting != null ? setting : find(indexed, section, key);
  }

  private Setting scan(NameMap<Setting> settings, String name) {
    List<ConfigValue> values = new ArrayList<>();
    Setting item = settings.get(name + "[0]");
    while (item != null && item.chosen.isPresent()) {
      values.add(item.chosen.get());
      item = settings.get(name + "[" + values.size() + "]");
    }
    return new Setting(values, dialect);
  }

  private static @Nullable Setting find(NameMap<NameMap<Setting>> in, String section, String key) {
    NameMap<Setting> settings = in.get(section);
    return settings == null ? null : settings.get(key);
  }
}
