package dev.plinth.staging.secrets;

import dev.plinth.ini.IniText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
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

  /**
   * An ini file without them, and without some more sections and keys. Every other byte stays.
   *
   * @throws PlinthException if it is past the limit, or in an encoding that hides its keys
   */
  public static byte[] strip(byte[] ini, String file, List<String> sections, List<String> keys)
      throws IOException {
    var _ = IniText.read(new ByteArrayInputStream(ini), file);
    RawText raw = new RawText(ini);
    return raw.encode(
        IniFilter.without(
            raw.text(),
            section -> isAmong(raw.decode(section).strip(), SECTIONS, sections),
            (_, key) -> isAmong(raw.decode(key).replaceFirst("\\[\\d+]$", ""), KEYS, keys)));
  }

  private static boolean isAmong(String name, List<String> always, List<String> more) {
    return always.stream().anyMatch(name::equalsIgnoreCase)
        || more.stream().anyMatch(name::equalsIgnoreCase);
  }
}
