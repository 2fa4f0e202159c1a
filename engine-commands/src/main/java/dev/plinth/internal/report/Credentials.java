package dev.plinth.internal.report;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps passwords, tokens and keys out of reports that are made to be passed on. */
public final class Credentials {
  /** What stands in for a masked value. */
  public static final String MASK = "********";

  private static final Pattern SECRET_NAME =
      Pattern.compile(
          "(?i)passw(or)?d|pass_?phrase|pwd|secret|token|credential|private|modulus|authorization|webhook"
              + "|dsn$|pass$|(api|access|aes|app|auth|client|encryption|licen[cs]e|signing)[._-]?key");
  private static final Pattern KEY_NAME = Pattern.compile("(?i)keys?(\\[\\d+])?$");
  private static final Pattern NAME = Pattern.compile("(?<![\\w.-])([\\w.-]++)\"?\\s*+[=:]\\s*+");
  private static final Pattern VALUE = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"?|[^,)&\\s]++");
  private static final Pattern KEY_MATERIAL = Pattern.compile("\"?(?=.*\\d)[\\w+/=-]{16,}\"?");
  private static final Pattern URL_USER = Pattern.compile("(?<=://)[^/@\\s]++(?=@)");

  private Credentials() {}

  /**
   * The value of a key: hidden whole if the key is credential-like, else as {@link #maskWithin}.
   */
  public static String mask(String key, String value) {
    return isSecret(key, value) ? MASK : maskWithin(value);
  }

  /** Any text, with credential-like {@code Name=value} pairs and the user part of URLs hidden. */
  public static String maskWithin(String text) {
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
        out.append(text, copied, name.end()).append(MASK);
        copied = value.end();
      }
    }
    return URL_USER.matcher(out.append(text, copied, text.length())).replaceAll(MASK);
  }

  /** A name that merely ends in "key" is usually a keyboard's, so there the value decides. */
  private static boolean isSecret(String name, String value) {
    if (value.isEmpty() || value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false")) {
      return false;
    }
    return SECRET_NAME.matcher(name).find()
        || (KEY_NAME.matcher(name).find() && KEY_MATERIAL.matcher(value).matches());
  }
}
