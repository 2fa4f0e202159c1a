package dev.plinth.internal.code;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.ini.IniText;
import dev.plinth.internal.HeaderClause;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.osgi.framework.Constants;

/**
 * Reads a jar's manifest as its author meant it. The JDK and Felix drop a last line that has no
 * line break, and refuse a byte order mark or a blank line between two headers.
 */
public final class Manifests {
  private Manifests() {}

  /** A jar's manifest, which is empty if it has none. */
  public static Manifest of(ZipFile jar) throws IOException {
    return parse(bytesOf(jar));
  }

  /** The manifest's file as it is stored. */
  public static byte[] bytesOf(ZipFile jar) throws IOException {
    ZipEntry entry = jar.getEntry(JarFile.MANIFEST_NAME);
    try (InputStream in =
        entry == null ? InputStream.nullInputStream() : jar.getInputStream(entry)) {
      return in.readNBytes(IniText.MAX_BYTES + 1);
    }
  }

  /** The manifest that a file holds. */
  public static Manifest parse(byte[] stored) throws IOException {
    byte[] whole = stored;
    if (!isRegular(stored)) {
      // A line may be wrapped in the middle of a character, so only a marked file is decoded.
      byte[] plain =
          stored[0] < 0
              ? IniText.read(new ByteArrayInputStream(stored), JarFile.MANIFEST_NAME)
                  .text()
                  .getBytes(UTF_8)
              : stored;
      List<String> lines = lines(plain).toList();
      int main = (int) lines.stream().takeWhile(line -> !startsSection(line)).count();
      whole =
          Stream.of(
                  lines.subList(0, main).stream().filter(line -> !line.isEmpty()),
                  Stream.of(""),
                  lines.subList(main, lines.size()).stream())
              .flatMap(part -> part)
              .collect(Collectors.joining("\n", "", "\n"))
              .getBytes(ISO_8859_1);
    }
    return new Manifest(new ByteArrayInputStream(whole));
  }

  /** Whether any reader gets all of a file. */
  public static boolean isRegular(byte[] stored) {
    return stored.length == 0
        || (stored[0] >= 0
            && stored[stored.length - 1] == '\n'
            && lines(stored)
                .dropWhile(line -> !line.isEmpty())
                .filter(line -> !line.isEmpty())
                .limit(1)
                .allMatch(Manifests::startsSection));
  }

  private static Stream<String> lines(byte[] bytes) {
    return new String(bytes, ISO_8859_1).lines();
  }

  private static boolean startsSection(String line) {
    return line.regionMatches(true, 0, "Name:", 0, "Name:".length());
  }

  /**
   * The entries of a {@code Bundle-ClassPath}, with no slash at either end. The jar itself is the
   * empty one.
   */
  public static List<String> classPath(Attributes headers) {
    String header = headers.getValue(Constants.BUNDLE_CLASSPATH);
    return header == null
        ? List.of("")
        : HeaderClause.parse(header).stream()
            .map(clause -> clause.name().replaceAll("^/|/$|^\\.$", ""))
            .toList();
  }
}
