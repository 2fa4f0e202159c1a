package dev.plinth.staging.secrets;

import java.util.List;

/** Unreal's base config denies its signing and encryption keys, and a project may be without it. */
public final class SigningKeys {
  private static final List<String> SECTIONS =
      List.of("/Script/CryptoKeys.CryptoKeysSettings", "Core.Encryption");
  private static final List<String> KEYS =
      List.of(
          "KeyStorePassword",
          "KeyPassword",
          "DevCenterPassword",
          "EncryptionKey",
          "SigningPrivateExponent");

  private SigningKeys() {}

  /** An ini file's text without them, and without some more sections and keys. */
  public static String strip(String text, List<String> sections, List<String> keys) {
    return IniFilter.without(
        text,
        section -> isAmong(section.strip(), SECTIONS, sections),
        (_, key) -> isAmong(key.replaceFirst("\\[\\d+]$", ""), KEYS, keys));
  }

  private static boolean isAmong(String name, List<String> always, List<String> more) {
    return always.stream().anyMatch(name::equalsIgnoreCase)
        || more.stream().anyMatch(name::equalsIgnoreCase);
  }
}
