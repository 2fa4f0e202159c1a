package dev.plinth.distro;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Lists the files that the build put in an installation, which an audit passes while they are
 * unchanged.
 */
public final class PublicFileListing {
  /** By allow-list, since runs from a checkout save into that folder. */
  private static final String BUILT =
      "(bin|lib|share)/.*|Engine/(Config/[^/]+|Shaders/.*)|Platforms/plinth-platform-\\w+\\.jar|Samples/\\w+/Binaries/sample-\\w+\\.jar";

  private PublicFileListing() {}

  public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
    Path home = Path.of(arguments[0]);
    Set<String> lines = new TreeSet<>();
    try (Stream<Path> files = Files.walk(home)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (home.relativize(file).toString().replace(File.separatorChar, '/').matches(BUILT)) {
          byte[] hash = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file));
          lines.add(HexFormat.of().formatHex(hash) + " " + Files.size(file) + "\n");
        }
      }
    }
    Files.writeString(home.resolve("lib/public.sha256"), String.join("", lines));
  }
}
