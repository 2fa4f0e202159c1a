package dev.plinth.config;

import java.util.Locale;

/** A key in a section. It keeps its spelling, and compares without letter case. */
public record ConfigKey(String section, String key) implements Comparable<ConfigKey> {
  @Override
  public int compareTo(ConfigKey other) {
    int order = section.compareToIgnoreCase(other.section);
    return order != 0 ? order : key.compareToIgnoreCase(other.key);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof ConfigKey that && compareTo(that) == 0;
  }

  @Override
  public int hashCode() {
    return toString().toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT).hashCode();
  }

  @Override
  public String toString() {
    return "[" + section + "] " + key;
  }
}
