package dev.plinth.platform;

import dev.plinth.ini.IniValues;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One immutable section of a descriptor, with the keys that Plinth does not know kept like the
 * rest.
 *
 * @param kind the first word of the header, such as {@code ShaderPlatform}
 * @param name the rest of the header, or empty
 * @param entries every value of each key, with host prefixes applied; keys ignore case
 */
public record Section(String kind, String name, Map<String, List<String>> entries) {
  public Section {
    entries = SectionEntries.of(entries);
  }

  /** The last value of a key. An empty value counts as not set. */
  public Optional<String> text(String key) {
    List<String> values = list(key);
    return values.isEmpty() || values.getLast().isEmpty()
        ? Optional.empty()
        : Optional.of(values.getLast());
  }

  /** Every value of a repeated key, in file order. */
  public List<String> list(String key) {
    return entries.getOrDefault(key, List.of());
  }

  /** A key as a bool. The fallback also stands for an {@code ini:} redirect not yet followed. */
  public boolean flag(String key, boolean fallback) {
    Optional<String> value = literal(key);
    return value.isPresent() ? IniValues.toBool(value.get()) : fallback;
  }

  /**
   * A key as an integer. The fallback also stands for an {@code ini:} redirect not yet followed.
   */
  public long number(String key, long fallback) {
    Optional<String> value = literal(key);
    return value.isPresent() ? IniValues.toLong(value.get()) : fallback;
  }

  /** Whether a value points into a config hierarchy instead of standing for itself. */
  public static boolean isRedirect(String value) {
    return value.startsWith("ini:") || value.startsWith("!ini:");
  }

  private Optional<String> literal(String key) {
    return text(key).filter(value -> !isRedirect(value));
  }
}
