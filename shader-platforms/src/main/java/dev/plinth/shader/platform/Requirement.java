package dev.plinth.shader.platform;

import dev.plinth.PlinthException;
import dev.plinth.internal.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A question to a shader platform: {@code Key}, {@code !Key}, or a comparison such as {@code
 * MaxFeatureLevel>=SM6}. Immutable.
 *
 * @param operator one of {@code = != < <= > >=}; without a value, {@code !} or nothing
 */
public record Requirement(String key, String operator, String value) {
  private static final Pattern FORM =
      Pattern.compile("(!?)\\s*(\\w+)|(\\w+)\\s*(==?|!=|<=?|>=?)\\s*([-+]?\\w[\\w .,]*)");

  /**
   * Reads one.
   *
   * @throws PlinthException if it has none of the forms, or orders what has no order
   */
  public static Requirement parse(String text) {
    Matcher form = FORM.matcher(text.strip());
    if (!form.matches()) {
      throw new PlinthException(
          "shader-condition",
          "'" + text + "' is no condition",
          "write Key, !Key, or a comparison such as MaxSamplers>=32");
    }
    if (form.group(2) != null) {
      return new Requirement(form.group(2), form.group(1), "");
    }
    Requirement parsed =
        new Requirement(form.group(3), form.group(4).replace("==", "="), form.group(5));
    boolean typed =
        Capability.of(parsed.key).filter(known -> known.type() != Capability.Type.TEXT).isPresent();
    boolean ordered = parsed.operator.startsWith("<") || parsed.operator.startsWith(">");
    if (typed
        ? Ranks.typeOf(parsed.value) == Capability.Type.TEXT
        : ordered && Ranks.of(parsed.key, parsed.value).isEmpty()) {
      throw new PlinthException(
          "shader-condition",
          parsed.key + " cannot be compared with " + parsed.value,
          "see its values with 'plinth shader compare'");
    }
    return parsed;
  }

  /** The answer. A key with neither a value nor a default counts as false, or 0. */
  public boolean isMetBy(ShaderPlatform platform) {
    if (value.isEmpty()) {
      return platform.supports(key) == operator.isEmpty();
    }
    OptionalLong wanted = Ranks.of(key, value);
    int order =
        wanted.isPresent()
            ? Long.compare(platform.rank(key).orElse(0), wanted.getAsLong())
            : platform.text(key).orElse("").compareToIgnoreCase(value);
    return switch (operator) {
      case "=" -> order == 0;
      case "!=" -> order != 0;
      default -> order == 0 ? operator.endsWith("=") : (order < 0) == operator.startsWith("<");
    };
  }

  /**
   * Refuses a key that none of these has and that is two letters or fewer from one they have.
   *
   * @throws PlinthException for such a slip, which would otherwise read as a plain no
   */
  public void checkSpelling(List<ShaderPlatform> platforms) {
    Set<String> keys = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    platforms.forEach(platform -> keys.addAll(platform.keys()));
    Optional<String> meant = keys.contains(key) ? Optional.empty() : Spelling.nearest(key, keys);
    if (meant.isPresent() && Spelling.distance(key, meant.get()) <= 2) {
      throw new PlinthException(
          "shader-condition",
          "no capability is called " + key,
          "did you mean " + meant.get() + "?");
    }
  }

  @Override
  public String toString() {
    return value.isEmpty() ? operator + key : key + operator + value;
  }
}
