package dev.plinth.engine.config.merge;

import dev.plinth.config.ConfigKey;
import dev.plinth.ini.Dialect;
import dev.plinth.ini.IniLine;
import dev.plinth.ini.IniReader;
import java.util.Map;
import java.util.TreeMap;

/** The renames of ConfigRedirects.ini, which 5.x applies as it reads. */
public final class Renames {
  private final Map<String, String> sections = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<ConfigKey, String> keys = new TreeMap<>();

  /** Adds those of one file. A later file wins. */
  public void add(String text) {
    for (IniLine line : IniReader.lines(text, Dialect.RUNTIME)) {
      if (line.kind() == IniLine.Kind.ENTRY && !line.value().isEmpty()) {
        if (line.section().equalsIgnoreCase("SectionNameRemap")) {
          sections.put(line.name(), line.value());
        } else {
          keys.put(new ConfigKey(line.section(), line.name()), line.value());
        }
      }
    }
  }

  boolean movesKeys() {
    return !keys.isEmpty();
  }

  String section(String name) {
    return sections.getOrDefault(name, name);
  }

  /**
   * Where a key of a file ends up. Its rename may be listed under its section's old or new name.
   */
  ConfigKey key(String writtenSection, String key) {
    String section = section(writtenSection);
    String renamed =
        keys.getOrDefault(
            new ConfigKey(section, key), keys.get(new ConfigKey(writtenSection, key)));
    if (renamed == null) {
      return new ConfigKey(section, key);
    }
    int colon = renamed.lastIndexOf(':');
    return new ConfigKey(
        colon < 0 ? section : renamed.substring(0, colon), renamed.substring(colon + 1));
  }
}
