package dev.plinth.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.ini.IniText;
import dev.plinth.paths.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Findings that were accepted. It holds hashes only, and each covers as many findings as it did
 * when it was written.
 */
public final class Baseline {
  private static final String FIRST_LINE = "# Plinth baseline, version 1";

  private final Map<String, Integer> left = new HashMap<>();

  /** One that covers nothing. */
  public Baseline() {}

  /**
   * Reads a file.
   *
   * @throws PlinthException if it is no baseline
   */
  public Baseline(Path file) throws IOException {
    List<String> lines = IniText.read(file).text().lines().map(String::strip).toList();
    for (int i = 0; i == 0 || i < lines.size(); i++) {
      String line = i < lines.size() ? lines.get(i) : "";
      if (i == 0 ? !line.equals(FIRST_LINE) : !line.matches("(\\p{XDigit}{32})?|#.*")) {
        throw new PlinthException(
            new Problem(
                "baseline-malformed",
                file.toString(),
                i + 1,
                "it is no line of a baseline in version 1",
                "write the file again with --write-baseline"));
      }
      left.merge(line.toLowerCase(Locale.ROOT), 1, Integer::sum);
    }
  }

  /**
   * What identifies a finding. It should not depend on the line's number, or on the working
   * directory.
   */
  public static String fingerprint(String... parts) {
    try {
      byte[] hash =
          MessageDigest.getInstance("SHA-256").digest(String.join("\0", parts).getBytes(UTF_8));
      return HexFormat.of().formatHex(hash, 0, 16);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }

  /** Writes a baseline, sorted so that it merges well. */
  public static void write(Path file, Collection<String> fingerprints) throws IOException {
    String lines =
        fingerprints.stream().sorted().map(line -> line + "\n").collect(Collectors.joining());
    AtomicFile.write(file, (FIRST_LINE + "\n" + lines).getBytes(UTF_8));
  }

  /** Whether it covers one more finding with this fingerprint. For one thread. */
  public boolean takes(String fingerprint) {
    return left.merge(fingerprint, -1, Integer::sum) >= 0;
  }
}
