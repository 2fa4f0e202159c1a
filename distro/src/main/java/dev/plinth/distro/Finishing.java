package dev.plinth.distro;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.plinth.internal.Folders;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** The last touches to the jars of an installation's {@code lib/}. */
public final class Finishing {
  private interface Change {
    byte[] of(String entry, byte[] content) throws IOException;
  }

  private Finishing() {}

  public static void main(String[] arguments) throws IOException {
    Path lib = Path.of(arguments[0]);
    for (String name : List.of("picocli.jar", "plinth-engine-core.jar")) {
      try (URLClassLoader loader =
          new URLClassLoader(new URL[] {lib.resolve(name).toUri().toURL()})) {
        StackMaps maps = new StackMaps(loader);
        rewrite(
            lib.resolve(name),
            (entry, content) -> entry.endsWith(".class") ? maps.addTo(content) : content);
      }
    }
    rewrite(
        lib.resolve("plinth-launcher.jar"),
        (entry, content) ->
            entry.equals(JarFile.MANIFEST_NAME) ? withoutAbsentJars(content, lib) : content);
    // The JVM refuses a start-up cache whose jars have other times, even with the same bytes.
    for (Path file : Folders.list(lib)) {
      Files.setLastModifiedTime(file, FileTime.from(Instant.parse("2027-01-01T00:00:00Z")));
    }
  }

  /** Maven also lists the jars of natives, which are unpacked instead, and which name platforms. */
  private static byte[] withoutAbsentJars(byte[] content, Path lib) throws IOException {
    Manifest manifest = new Manifest(new ByteArrayInputStream(content));
    Attributes headers = manifest.getMainAttributes();
    List<String> present =
        Stream.of(headers.getValue(Attributes.Name.CLASS_PATH).split(" ", -1))
            .filter(jar -> Files.exists(lib.resolve(jar)))
            // Felix looks a resource up as it starts, which opens each jar before its own.
            .sorted(Comparator.comparing(jar -> !jar.equals("org.apache.felix.framework.jar")))
            .toList();
    headers.put(Attributes.Name.CLASS_PATH, String.join(" ", present));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    manifest.write(out);
    return out.toByteArray();
  }

  private static void rewrite(Path jar, Change change) throws IOException {
    Path rewritten = Path.of(jar + ".part");
    try (ZipFile in = new ZipFile(jar.toFile());
        ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(rewritten))) {
      for (ZipEntry entry : Collections.list(in.entries())) {
        ZipEntry copy = new ZipEntry(entry.getName());
        copy.setTimeLocal(entry.getTimeLocal());
        out.putNextEntry(copy);
        try (InputStream content = in.getInputStream(entry)) {
          out.write(change.of(entry.getName(), content.readAllBytes()));
        }
      }
    }
    Files.move(rewritten, jar, REPLACE_EXISTING);
  }
}
