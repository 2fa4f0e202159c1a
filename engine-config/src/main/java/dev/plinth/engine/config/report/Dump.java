package dev.plinth.engine.config.report;

import dev.plinth.config.ConfigKey;
import dev.plinth.config.ConfigView;
import dev.plinth.engine.config.merge.MergedView;
import dev.plinth.ini.IniWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A merged hierarchy as one file. */
public final class Dump {
  private Dump() {}

  /** Each key's values, by section. */
  public static Map<String, Map<String, List<String>>> data(ConfigView view) {
    Map<String, Map<String, List<String>>> sections = new LinkedHashMap<>();
    for (String section : view.sections()) {
      Map<String, List<String>> keys = new LinkedHashMap<>();
      view.keys(section).forEach(key -> keys.put(key, view.list(section, key)));
      sections.put(section, keys);
    }
    return sections;
  }

  /** An ini that, as the only layer, gives the same values. Its macros are not replaced. */
  public static String text(MergedView view) {
    IniWriter writer = new IniWriter(view.dialect());
    for (String section : view.sections()) {
      writer.section(section);
      view.keys(section)
          .forEach(key -> writer.list(key, view.written(new ConfigKey(section, key))));
    }
    return writer.toString();
  }
}
