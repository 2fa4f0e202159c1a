package dev.plinth.staging.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.command.Json;
import dev.plinth.internal.json.ProjectFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;

/** The list of the files that Plinth wrote into a folder. It lies in that folder. */
public record Manifest(int formatVersion, List<Entry> files) {
  public static final String NAME = "plinth-manifest.json";
  static final int VERSION = 1;

  /** One file, with {@code /} in its path. */
  public record Entry(String path, long size, String sha256) {}

  /** The paths that a folder's manifest lists, and its own. None, if there is no manifest. */
  static Set<String> listedIn(Path folder) throws IOException {
    Path file = folder.resolve(NAME);
    if (!Files.exists(file)) {
      return Set.of();
    }
    ProjectFile json = ProjectFile.read(file);
    if (!json.text("formatVersion").orElse("").equals(String.valueOf(VERSION))) {
      throw new PlinthException(
          new Problem(
              "output-foreign",
              file.toString(),
              0,
              "it is not in version " + VERSION + " of the format",
              "choose another folder"));
    }
    Set<String> paths = new HashSet<>(Set.of(NAME));
    json.objects("files").forEach(entry -> entry.text("path").ifPresent(paths::add));
    return paths;
  }

  byte[] bytes() {
    return (Json.pretty(this) + "\n").getBytes(UTF_8);
  }

  /** The SHA-256 of some bytes, in hex. */
  public static String hash(byte[] bytes) {
    return HexFormat.of().formatHex(sha256().digest(bytes));
  }

  static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
