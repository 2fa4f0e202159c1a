package dev.plinth.config;

/**
 * One value of a key, and the line that gave it.
 *
 * @param text the value with its macros replaced
 * @param written the value before that
 */
public record ConfigValue(String text, String written, ConfigFile file, int line) {
  /** The place as {@code path:line}. */
  public String origin() {
    return file.path() + ":" + line;
  }
}
