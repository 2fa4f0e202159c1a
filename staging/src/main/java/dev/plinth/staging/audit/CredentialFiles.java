package dev.plinth.staging.audit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plinth.internal.Folders;
import dev.plinth.internal.report.Baseline;
import dev.plinth.internal.report.Credentials;
import dev.plinth.internal.report.Suppression;
import dev.plinth.staging.secrets.RawText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the credentials of a project, by the rule that reports mask them with. */
public final class CredentialFiles {
  static final int LARGEST_TEXT = 4 << 20;
  private static final Pattern KEY_FILE =
      Pattern.compile(
          "(?i).*\\.(keystore|jks|bks|jceks|p12|pfx|p8|pk8|ppk|pvk|snk|mobileprovision|provisionprofile)(\\.(bak|old|orig))?|\\.env(\\.(local|prod\\w*))?|[._]netrc|\\.git-credentials|\\.p4tickets");
  private static final Pattern INI = Pattern.compile("(?i).*\\.ini([._~-].*)?");
  private static final Pattern DATA =
      Pattern.compile(
          "(?i).*\\.(ini|env|cfg|conf|properties|toml|ya?ml|bat|cmd|sh|ps1)([._~-].*)?");
  private static final Pattern PRIVATE_KEY =
      Pattern.compile("-----BEGIN [A-Z ]*PRIVATE KEY( BLOCK)?-----(\\\\n|\\s)+[\\w+/:, -]{20}");

  /** Java's two keystores; then in DER, PKCS #12, PKCS #8, PKCS #1 and an elliptic curve's key. */
  private static final Pattern BINARY_KEY =
      Pattern.compile(
          "(?s)(\\xFE\\xED){2}|\\xCE{4}|0(\\x82..|\\x81.|[\\x20-\\x7F])\\x02\\x01(\\x030|\\x000.\\x06|\\x00\\x02[\\x81\\x82]|\\x01\\x04[ 0B])");

  private static final int START = 256;

  private CredentialFiles() {}

  /** Whether a file is a key, or a store of keys, by its name or its first bytes. */
  public static boolean isKey(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return isKey(Folders.name(file), in.readNBytes(START));
    }
  }

  /** The finding for such a file. */
  public static Finding keyAt(String path) {
    return new Finding(
        path,
        Finding.Where.CREDENTIAL,
        0,
        0,
        "",
        "",
        "PRIVATE_KEY",
        "PRIVATE_KEY",
        "",
        Baseline.fingerprint(path));
  }

  /** The credentials in an archive's entry, from which nothing can be taken out. */
  static List<Finding> inEntry(String path, byte[] bytes) {
    return isKey(path.substring(path.lastIndexOf('/') + 1), bytes)
        ? List.of(keyAt(path))
        : findings(path, bytes);
  }

  private static boolean isKey(String name, byte[] bytes) {
    String start = new String(bytes, 0, Math.min(bytes.length, START), ISO_8859_1);
    return KEY_FILE.matcher(name).matches()
        || BINARY_KEY.matcher(start).lookingAt()
        || PRIVATE_KEY.matcher(start.stripLeading()).lookingAt();
  }

  /** Whether it is an ini, or a copy of one. Values in it can be emptied without breaking it. */
  public static boolean isIni(Path file) {
    return INI.matcher(Folders.name(file)).matches();
  }

  /**
   * The lines of any other text that spell out a credential. Nothing can safely be taken out of
   * those.
   */
  public static List<Finding> findings(String path, Path file) throws IOException {
    return Files.size(file) > LARGEST_TEXT ? List.of() : findings(path, Files.readAllBytes(file));
  }

  private static List<Finding> findings(String path, byte[] bytes) {
    List<Finding> findings = new ArrayList<>();
    String text = new RawText(bytes).text();
    boolean code = !DATA.matcher(path).matches();
    List<String> lines = text.indexOf('\0') >= 0 ? List.of() : text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      boolean key =
          line.contains("PRIVATE KEY")
              && PRIVATE_KEY
                  .matcher(line + "\n" + lines.get(Math.min(i + 1, lines.size() - 1)))
                  .find();
      Optional<String> name = key ? Optional.of("PRIVATE_KEY") : Credentials.literalIn(line, code);
      if (name.isPresent()
          && !Suppression.covers(i == 0 ? "" : lines.get(i - 1), line, name.get())) {
        findings.add(
            new Finding(
                path,
                Finding.Where.CREDENTIAL,
                i + 1,
                0,
                "",
                "",
                name.get(),
                name.get() + " holds a credential",
                "",
                Baseline.fingerprint(path, line.strip())));
      }
    }
    return findings;
  }
}
