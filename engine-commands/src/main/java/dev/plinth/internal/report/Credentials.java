package dev.plinth.internal.report;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps passwords, tokens and keys out of what is made to be passed on. */
public final class Credentials {
  /** What stands in for a masked value. */
  public static final String MASK = "********";

  private static final String KEYS =
      "(api|access|aes|app|auth|client|encryption|licen[cs]e|signing|secret|private)[._-]?key";
  private static final Pattern PASSWORD = Pattern.compile("(?i)passw(or)?d|pass_?phrase|pwd");
  private static final Pattern SECRET_NAME =
      Pattern.compile(
          "(?i)"
              + PASSWORD.pattern().substring(4)
              + "|secret|token|credential|private|modulus|authorization|webhook|dsn$|pass$|"
              + KEYS);

  /**
   * In code and data, a name such as {@code tokens} or {@code passwordLabel} holds something else.
   */
  private static final Pattern ENDS_AS_SECRET =
      Pattern.compile(
          "(?i)(" + PASSWORD.pattern().substring(4) + "|secret|(?<!web)token|" + KEYS + ")$");

  /**
   * What tells of a secret, as {@code TokenEndpoint} does, is none. A webhook's address is its
   * secret.
   */
  private static final Pattern DESCRIBES =
      Pattern.compile("(?i)(?!.*(webhook|dsn)).*(endpoint|ur[il]|name|class|label|type|format)");

  /** Where no = stands between a credential's name and its value: Gradle, XML and command lines. */
  private static final List<Pattern> SPELT_OUT =
      Stream.of(
              "\\b(\\w+)\\h+([\"'])([^\\s\"'<>{}$%]{4,})\\2",
              "<([\\w.-]+)>()([^\\s\"'<>{}$%@]{4,})</",
              "(?i)\\b(?:name|key)=\"([\\w.-]+)\"\\h+value=(\")([^\\s\"'<>{}$%@]{4,})\"",
              "(?<!\\S)--?([\\w-]+)\\h+([\"']?)(?:pass:)?+(?!env:|file:)([^\\s\"'<>{}$%-][^\\s\"'<>{}$%]{3,})\\2(?!\\S)",
              "\\+(login)\\h+[^\\s+]+\\h+([\"']?)([^\\s\"'<>{}$%+]{4,})\\2(?!\\S)")
          .map(Pattern::compile)
          .toList();

  private static final Pattern TOOL_PASSWORD = Pattern.compile("(?i)(store|key|ks)-?pass|login");

  private static final Pattern KEY_NAME = Pattern.compile("(?i)keys?(\\[\\d+])?$");
  private static final Pattern NAME =
      Pattern.compile(
          "(?<![\\w.-])([\\w.-]++)(?:\"?\\h*+[=:](?![=:])|(?<=[Pp]assword) is\\b:?)\\h*+");
  private static final Pattern VALUE =
      Pattern.compile("\"(?:[^\"\\\\\\r\\n]++|\\\\.)*+\"?|[^,)&\\s]++");
  private static final Pattern KEY_MATERIAL = Pattern.compile("\"?(?=.*\\d)[\\w+/=-]{16,}\"?");
  private static final Pattern URL_USER = Pattern.compile("(?<=://)[^/@\\s]++(?=@)");

  /** Nothing, a bool, a variable or an asset's path. */
  private static final Pattern NO_SECRET =
      Pattern.compile(
          "(?i)\"?(|true|false|none|null|\\(\\)?|\\$[{(].*|%\\w+%|(\\w+'\"?)?/(Game|Engine|Script)/.*)\"?");

  private static final Pattern SETTING = Pattern.compile("\"?-?\\d{1,6}(\\.\\d+)?f?\"?");
  private static final Pattern ENTRY =
      Pattern.compile("(?m)^[\\h;#/]*+[-+.!~]?([\\w.\\[\\]-]++)\\h*+=\\h*+(.*)");
  private static final Pattern LITERAL =
      Pattern.compile("(?:TEXT\\()?([\"'])([^\\s\"'<>{}$%]{6,})\\1");
  private static final Pattern BARE =
      Pattern.compile("[^\\s\"'<>{}\\[\\]()$%,;|&*]{6,}(?=[\\s,;]|$)");

  private Credentials() {}

  /**
   * The value of a key: hidden whole if the key is credential-like, else as {@link #maskWithin}.
   */
  public static String mask(String key, String value) {
    return isSecret(key, value) ? MASK : maskWithin(value);
  }

  /** Any text, with credential-like {@code Name=value} pairs and the user part of URLs hidden. */
  public static String maskWithin(String text) {
    return URL_USER.matcher(replacePairs(text, _ -> MASK)).replaceAll(MASK);
  }

  /** The text of an ini, comments included, with every value emptied that a report would mask. */
  public static String emptied(String ini) {
    String entries =
        ENTRY
            .matcher(ini)
            .replaceAll(
                entry ->
                    Matcher.quoteReplacement(
                        isSecret(entry.group(1), entry.group(2).strip())
                            ? ini.substring(entry.start(), entry.start(2))
                            : entry.group()));
    return replacePairs(entries, value -> value.startsWith("\"") ? "\"\"" : "")
        .replaceAll(URL_USER.pattern() + "@", "");
  }

  /**
   * The name of a credential that a line of code or data spells out, if it does.
   *
   * @param quotedOnly whether a bare word there is code, and no value
   */
  public static Optional<String> literalIn(String line, boolean quotedOnly) {
    for (Matcher name = NAME.matcher(line); name.find(); ) {
      if (ENDS_AS_SECRET.matcher(name.group(1)).find()) {
        Matcher quoted = LITERAL.matcher(line).region(name.end(), line.length());
        Matcher bare = BARE.matcher(line).region(name.end(), line.length());
        String value =
            quoted.lookingAt()
                ? quoted.group(2)
                : !quotedOnly && bare.lookingAt() ? bare.group() : "";
        // A value without a digit is more often the name of a key or a label.
        if (isSecret(name.group(1), value)
            && (!quotedOnly || value.chars().anyMatch(Character::isDigit))) {
          return Optional.of(name.group(1));
        }
      }
    }
    return SPELT_OUT.stream()
        .flatMap(form -> form.matcher(line).results())
        .filter(found -> isSpeltOut(found.group(1), found.group(3)))
        .map(found -> found.group(1))
        .findFirst();
  }

  /** A plain word there is more often prose or a placeholder. */
  private static boolean isSpeltOut(String name, String value) {
    return (ENDS_AS_SECRET.matcher(name).find() || TOOL_PASSWORD.matcher(name).matches())
        && !NO_SECRET.matcher(value).matches()
        && !value.matches("[A-Z]?[a-z]+[.,:]?|[A-Z_]+");
  }

  private static String replacePairs(String text, UnaryOperator<String> replacement) {
    StringBuilder out = new StringBuilder();
    Matcher name = NAME.matcher(text);
    Matcher value = VALUE.matcher(text);
    int copied = 0;
    while (name.find()) {
      String field = name.group(1);
      if (name.start() >= copied
          && (SECRET_NAME.matcher(field).find() || KEY_NAME.matcher(field).find())
          && value.region(name.end(), text.length()).lookingAt()
          && isSecret(field, value.group())) {
        out.append(text, copied, name.end()).append(replacement.apply(value.group()));
        copied = value.end();
      }
    }
    return out.append(text, copied, text.length()).toString();
  }

  /** A name that merely ends in "key" is usually a keyboard's, so there the value decides. */
  private static boolean isSecret(String name, String value) {
    if (NO_SECRET.matcher(value).matches()
        || (SETTING.matcher(value).matches() && !ENDS_AS_SECRET.matcher(name).find())) {
      return false;
    }
    return (SECRET_NAME.matcher(name).find() && !DESCRIBES.matcher(name).matches())
        || (KEY_NAME.matcher(name).find() && KEY_MATERIAL.matcher(value).matches());
  }
}
