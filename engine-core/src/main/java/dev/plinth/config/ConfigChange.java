package dev.plinth.config;

import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;

/**
 * What a listener learns.
 *
 * @param keys every key that was added, was removed or has other values; never empty
 */
public record ConfigChange(ConfigView before, ConfigView view, Set<ConfigKey> keys) {
  public ConfigChange {
    keys = Collections.unmodifiableSet(new TreeSet<>(keys));
  }

  /** Whether a key changed. */
  public boolean touches(String section, String key) {
    return keys.contains(new ConfigKey(section, key));
  }
}
