package dev.plinth.config;

import dev.plinth.ini.StructValue;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.osgi.annotation.versioning.ProviderType;

/**
 * One merged hierarchy. It is immutable, safe on any thread, and pins no bundle. Sections and keys
 * ignore case. Reads of text, bools and integers with a fallback allocate nothing; a list, a number
 * or an {@code Optional} is made once and kept.
 */
@ProviderType
public interface ConfigView {
  /** The sections, in the order of their first header. */
  List<String> sections();

  /** The keys of a section that are {@linkplain #has set}, in the order of their first line. */
  List<String> keys(String section);

  /** Whether a key has a value, or was deliberately emptied with {@code ^}. */
  boolean has(String section, String key);

  /** A key's value: the last of a list, or for the build tool the first. */
  Optional<String> text(String section, String key);

  /** As {@link #text(String, String)}, with a fallback. */
  String text(String section, String key, String fallback);

  /** A key's values in file order or, without any, those of {@code Key[0]}, {@code Key[1]}... */
  List<String> list(String section, String key);

  /** As {@link #list}, with the line that gave each value. */
  List<ConfigValue> values(String section, String key);

  /** A key as a bool. The fallback also stands for text that the build tool would refuse. */
  boolean flag(String section, String key, boolean fallback);

  /** A key as an integer. The fallback also stands for text that the build tool would refuse. */
  long integer(String section, String key, long fallback);

  /** A key as a number. The fallback also stands for text that the build tool would refuse. */
  double number(String section, String key, double fallback);

  /**
   * Each of a key's values as a struct.
   *
   * @throws dev.plinth.PlinthException with the file and line of one that is malformed
   */
  List<StructValue> structs(String section, String key);

  /**
   * A section as a record. A component takes the key of its name, or of {@link Named}; a boolean
   * also takes that name after {@code b}. It may be a string, a boolean, an int, a long, a float, a
   * double, an enum, a record (from a struct), or a {@code List}, {@code Map} or {@code Optional}
   * of those.
   *
   * @param defaults gives the value of each key that is not set
   * @throws dev.plinth.PlinthException with the file and line of a value that does not fit
   */
  <R extends Record> R bind(String section, R defaults);

  /** As {@link #bind(String, Record)}, where a key that is not set is zero, false or empty. */
  <R extends Record> R bind(String section, Class<R> type);

  /** The files that were read, in the order of merging. */
  List<ConfigFile> files();

  /** The keys whose values differ in another view. */
  Set<ConfigKey> differences(ConfigView other);
}
