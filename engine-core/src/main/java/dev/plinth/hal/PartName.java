package dev.plinth.hal;

import dev.plinth.platform.PlatformName;
import java.util.Optional;

/**
 * A class that the naming rule, {@code <Name>Platform<Part>}, makes a HAL part.
 *
 * @param part the part, such as {@code Time}
 * @param className the binary name of the class
 */
public record PartName(String part, String className) {
  /** The start of the simple name of each part's interface. */
  public static final String PREFIX = "Platform";

  /** The part that an entry of a jar gives to a platform, if any. Letter case is ignored. */
  public static Optional<PartName> of(PlatformName platform, String entry) {
    if (!entry.endsWith(".class") || entry.contains("$") || entry.startsWith("META-INF/")) {
      return Optional.empty();
    }
    String path = entry.substring(0, entry.length() - ".class".length());
    String simple = path.substring(path.lastIndexOf('/') + 1);
    String start = platform + PREFIX;
    return simple.length() > start.length()
            && simple.regionMatches(true, 0, start, 0, start.length())
        ? Optional.of(new PartName(simple.substring(start.length()), path.replace('/', '.')))
        : Optional.empty();
  }
}
