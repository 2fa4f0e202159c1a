package dev.plinth.staging.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plinth.internal.Folders;
import dev.plinth.internal.report.Baseline;
import dev.plinth.internal.report.Credentials;
import dev.plinth.internal.report.Suppression;
import dev.plinth.staging.audit.Finding;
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
final class CredentialFiles {
  private static final int LARGEST_TEXT = 4 << 20;
  private static final Pattern KEY_FILE =
      Pattern.compile(
          "(?i).*\\.(keystore|jks|bks|jceks|p12|pfx|p8|ppk|pvk|snk|mobileprovision|provisionprofile)(\\.(bak|old|orig))?|\\.env(\\.(local|prod\\w*))?|[._]netrc|\\.git-credentials|\\.p4tickets");
  private static final Pattern INI = Pattern.compile("(?i).*\\.ini([._~-].*)?");
  private static final Pattern DATA =
      Pattern.compile("(?i).*\\.(env|cfg|conf|properties|toml|ya?ml|bat|cmd|sh|ps1)([._~-].*)?");
  private static final Pattern PRIVATE_KEY =
      Pattern.compile("-----BEGIN [A-Z ]*PRIVATE KEY( BLOCK)?-----(\\\\n|\\s)+[\\w+/:, -]{20}");

  private CredentialFiles() {}

  /** Whether a file is a key, or a store of keys, by its name or its first bytes. */
  static boolean isKey(Path file) throws IOException {
    if (KEY_FILE.matcher(Folders.name(file)).matches()) {
      return true;
    }
    try (InputStream in = Files.newInputStream(file)) {
      String start = new String(in.readNBytes(256), ISO_8859_1);
      return start.startsWith("\u00FE\u00ED\u00FE\u00ED")
          || start.startsWith("\u00CE\u00CE\u00CE\u00CE")
          || start.matches("(?s)0\u0082..\2\1\0030.*")
          || PRIVATE_KEY.matcher(start.stripLeading()).lookingAt();
    }
  }

  /** Whether it is an ini, or a copy of one. Values in it can be emptied without breaking it. */
  static boolean isIni(Path file) {
    return INI.matcher(Folders.name(file)).matches();
  }

  /**
   * The lines of any other text that spell out a credential. Nothing can safely be taken out of
   * those.
   */
  static List<Finding> findings(String path, Path file) throws IOException {
    List<Finding> findings = new ArrayList<>();
    Optional<String> text =
        Files.size(file) > LARGEST_TEXT
            ? Optional.empty()
            : Optional.of(new RawText(Files.readAllBytes(file)).text());
    if (text.isEmpty() || text.get().indexOf('\0') >= 0) {
      return findings;
    }
    boolean code = !DATA.matcher(path).matches();
    List<String> lines = text.get().lines().toList();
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
                name.get(),
                name.get() + " holds a credential",
                "",
                Baseline.fingerprint(path, line.strip())));
      }
    }
    return findings;
  }
}
