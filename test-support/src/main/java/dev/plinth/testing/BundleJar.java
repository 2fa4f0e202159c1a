package dev.plinth.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds a bundle. The same calls give the same bytes. */
public final class BundleJar {
  private static final String DESCRIPTOR = "Config/DataDrivenPlatformInfo.ini";

  private final Map<String, String> headers = new LinkedHashMap<>();
  private final Map<String, byte[]> files = new LinkedHashMap<>();

  /** A jar with no headers and no files. */
  public BundleJar() {}

  /** A bundle in version 1.0.0 that is no platform. */
  public static BundleJar bundle(String symbolicName) {
    return new BundleJar()
        .header("Bundle-ManifestVersion", "2")
        .header("Bundle-SymbolicName", symbolicName)
        .version("1.0.0");
  }

  /** A platform whose descriptor has these lines below the main header. */
  public static BundleJar platform(String name, String... lines) {
    return bundle("test." + name.toLowerCase(Locale.ROOT))
        .header("Plinth-Platform", name)
        .file(DESCRIPTOR, "[DataDrivenPlatformInfo]\n" + String.join("\n", lines) + "\n");
  }

  public BundleJar header(String name, String value) {
    headers.put(name, value);
    return this;
  }

  public BundleJar version(String version) {
    return header("Bundle-Version", version);
  }

  /** Adds packages to {@code Import-Package}. */
  public BundleJar imports(String... packages) {
    headers.merge("Import-Package", String.join(",", packages), (a, b) -> a + "," + b);
    return this;
  }

  /** Declares a service as bnd's {@code @ServiceProvider} does. */
  public BundleJar declares(Class<?> type, String implementation, String name) {
    String clause =
        "osgi.serviceloader;osgi.serviceloader=\"%s\";register:=\"%s\";name=\"%s\""
            .formatted(type.getName(), implementation, name);
    headers.merge("Provide-Capability", clause, (a, b) -> a + "," + b);
    return this;
  }

  public BundleJar file(String path, String text) {
    return file(path, text.getBytes(UTF_8));
  }

  public BundleJar file(String path, byte[] content) {
    files.put(path, content);
    return this;
  }

  /** Drops a header or a file. */
  public BundleJar without(String name) {
    headers.remove(name);
    files.remove(name);
    return this;
  }

  /** Compiles Java sources against the test's class path, and adds their classes. */
  public BundleJar code(String... sources) {
    files.putAll(Sources.compile(sources));
    return this;
  }

  public byte[] bytes() {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    headers.forEach(manifest.getMainAttributes()::putValue);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(entry("META-INF/MANIFEST.MF"));
      manifest.write(zip);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putNextEntry(entry(file.getKey()));
        zip.write(file.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Puts the jar in place with one rename, so that a host never sees half of it. */
  public Path writeTo(Path jar) throws IOException {
    Path part = jar.resolveSibling(jar.getFileName() + ".part");
    Files.createDirectories(part.toAbsolutePath().getParent());
    return Files.move(Files.write(part, bytes()), jar, StandardCopyOption.ATOMIC_MOVE);
  }

  private static ZipEntry entry(String name) {
    ZipEntry entry = new ZipEntry(name);
    entry.setTime(1_000_000_000_000L);
    return entry;
  }
}
