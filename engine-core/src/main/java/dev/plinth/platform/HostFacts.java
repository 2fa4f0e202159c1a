package dev.plinth.platform;

import java.util.Locale;
import java.util.Map;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;

/**
 * What a descriptor may ask of the machine. The engine compares these with the descriptor's own
 * words, and knows no system by name.
 *
 * @param name the JVM's {@code os.name}, in lower case like the rest
 */
public record HostFacts(String name, String architecture, String version) {
  /** The facts of the machine that runs this JVM. */
  public static HostFacts ofThisMachine() {
    return new HostFacts(fact("os.name"), fact("os.arch"), fact("os.version"));
  }

  /**
   * Whether a {@code HostFilter} over {@code os.name}, {@code os.arch} and {@code os.version}
   * holds.
   */
  public boolean matches(String filter) {
    try {
      return FrameworkUtil.createFilter(filter.toLowerCase(Locale.ROOT))
          .matches(Map.of("os.name", name, "os.arch", architecture, "os.version", version));
    } catch (InvalidSyntaxException e) {
      return false;
    }
  }

  /** Whether the prefix of a key, as in {@code Prefix:Key=value}, is the first word of the name. */
  public boolean isCalled(String prefix) {
    return (name + " ").startsWith(prefix.toLowerCase(Locale.ROOT) + " ");
  }

  /** The first word of the name, by which Unreal calls the machine's platform. */
  public String system() {
    return name.split(" ", 2)[0];
  }

  private static String fact(String key) {
    return System.getProperty(key, "").toLowerCase(Locale.ROOT);
  }
}
