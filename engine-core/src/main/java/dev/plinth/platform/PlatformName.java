package dev.plinth.platform;

import dev.plinth.PlinthException;
import java.util.Locale;

/** An open name in place of an enum. It keeps its spelling, and compares without letter case. */
public final class PlatformName implements Comparable<PlatformName> {
  private final String text;
  private final String folded;

  private PlatformName(String text) {
    this.text = text;
    this.folded = text.toLowerCase(Locale.ROOT);
  }

  /**
   * The name, whether or not such a platform is present.
   *
   * @throws PlinthException unless {@link #isValid}
   */
  public static PlatformName of(String text) {
    if (!isValid(text)) {
      throw new PlinthException(
          "platform-name",
          "'"
              + (text.length() > 80 ? text.substring(0, 80) + "..." : text)
              + "' is no platform name",
          "use at most 64 letters and digits, the first a letter");
    }
    return new PlatformName(text);
  }

  /** Whether the text is 1 to 64 ASCII letters and digits, the first a letter. */
  public static boolean isValid(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!(c >= 'a' && c <= 'z') && !(c >= 'A' && c <= 'Z') && !(i > 0 && c >= '0' && c <= '9')) {
        return false;
      }
    }
    return !text.isEmpty() && text.length() <= 64;
  }

  /** Whether the text spells this name, in any letter case. */
  public boolean is(String other) {
    return text.equalsIgnoreCase(other);
  }

  @Override
  public int compareTo(PlatformName other) {
    return folded.compareTo(other.folded);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof PlatformName name && folded.equals(name.folded);
  }

  @Override
  public int hashCode() {
    return folded.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
