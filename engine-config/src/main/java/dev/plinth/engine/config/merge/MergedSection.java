package dev.plinth.engine.config.merge;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One section and its keys. */
final class MergedSection {
  final String name;

  /** By their folded names, in the order of their arrival. */
  final Map<String, Setting> settings = new LinkedHashMap<>();

  MergedSection(String name) {
    this.name = name;
  }

  /** What stands for a section's or a key's name in any letter case. */
  static String fold(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  @Nullable Setting get(String key) {
    return settings.get(fold(key));
  }

  Setting open(String key) {
    return settings.computeIfAbsent(fold(key), _ -> new Setting(name, key));
  }
}
