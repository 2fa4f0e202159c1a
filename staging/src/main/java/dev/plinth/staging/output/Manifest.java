package dev.plinth.staging.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.command.Json;
import dev.plinth.internal.json.ProjectFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The list of the files that Plinth wrote into a folder. It lies in that folder. */
public record Manifest(int formatVersion, List<Entry> files) {
  public static final String NAME = "plinth-manifest.json";
  static final int VERSION = 1;

  /** One file, with {@code /} in its path. */
  public record Entry(String path, long size, String sha256) {}

  /** The paths that a folder's manifest lists, and its own. */
  static Set<String> listedIn(Path folder) throws IOException {
    Set<String> paths = new HashSet<>(hashesIn(folder).keySet());
    paths.add(NAME);
    return paths;
  }

  /** The hash of each path that a folder's manifest lists. None, if there is no manifest. */
  static Map<String, String> hashesIn(Path folder) throws IOException {
    Path file = folder.resolve(NAME);
    if (!Files.exists(file)) {
      return Map.of();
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
    Map<String, String> hashes = new TreeMap<>();
    json.objects("files")
        .forEach(
            entry ->
                entry
                    .text("path")
                    .ifPresent(path -> hashes.put(path, entry.text("sha256").orElse(""))));
    return hashes;
  }

  byte[] bytes() {
    return (Json.pretty(this) + "\n").getBytes(UTF_8);
  }

  /** The SHA-256 of some bytes, in hex. */
  public static String hash(byte[] bytes) {
    return HexFormat.of().formatHex(sha256().digest(bytes));
  }

  static String hash(Path file) throws IOException {
    MessageDigest digest = sha256();
    Files.copy(file, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
    return HexFormat.of().formatHex(digest.digest());
  }

  static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
