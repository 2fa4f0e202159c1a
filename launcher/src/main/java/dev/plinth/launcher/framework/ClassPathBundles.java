package dev.plinth.launcher.framework;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.Constants;
import org.osgi.framework.connect.ConnectContent;
import org.osgi.framework.connect.ConnectModule;
import org.osgi.framework.connect.ModuleConnector;

/**
 * Shows the jars of {@code lib/} to Felix as bundles whose classes come from the class path. There
 * the JVM's start-up cache covers them, and an embedding program shares them.
 */
final class ClassPathBundles implements ModuleConnector {
  static final String SCHEME = "lib:";

  private final Path lib;

  ClassPathBundles(Path lib) {
    this.lib = lib;
  }

  @Override
  public void initialize(File storage, Map<String, String> configuration) {}

  @Override
  public Optional<ConnectModule> connect(String location) {
    return location.startsWith(SCHEME)
        ? Optional.of(() -> new Content(lib.resolve(location.substring(SCHEME.length()))))
        : Optional.empty();
  }

  @Override
  public Optional<BundleActivator> newBundleActivator() {
    return Optional.empty();
  }

  private static final class Content implements ConnectContent {
    private final Path file;
    private final Map<String, String> headers = new HashMap<>();
    private @Nullable JarFile jar;

    Content(Path file) {
      this.file = file;
    }

    @Override
    public void open() throws IOException {
      jar = new JarFile(file.toFile(), false);
      jar.getManifest()
          .getMainAttributes()
          .forEach((name, value) -> headers.put(name.toString(), value.toString()));
      if (file.getFileName().toString().startsWith("plinth-")) {
        // The class path meets these needs, so resolving them would only cost each start time.
        headers.remove(Constants.IMPORT_PACKAGE);
        headers.remove(Constants.REQUIRE_CAPABILITY);
      }
    }

    @Override
    public Optional<Map<String, String>> getHeaders() {
      return Optional.of(headers);
    }

    @Override
    public Iterable<String> getEntries() {
      return opened().stream().map(ZipEntry::getName).toList();
    }

    @Override
    public Optional<ConnectEntry> getEntry(String path) {
      return Optional.ofNullable(opened().getEntry(path)).map(entry -> new Entry(opened(), entry));
    }

    @Override
    public Optional<ClassLoader> getClassLoader() {
      return Optional.of(ClassPathBundles.class.getClassLoader());
    }

    @Override
    public void close() throws IOException {
      if (jar != null) {
        jar.close();
      }
    }

    private JarFile opened() {
      if (jar == null) {
        throw new IllegalStateException(file + " is not open");
      }
      return jar;
    }
  }

  private record Entry(JarFile jar, ZipEntry entry) implements ConnectContent.ConnectEntry {
    @Override
    public String getName() {
      return entry.getName();
    }

    @Override
    public long getContentLength() {
      return entry.getSize();
    }

    @Override
    public long getLastModified() {
      return entry.getTime();
    }

    @Override
    public InputStream getInputStream() throws IOException {
      return jar.getInputStream(entry);
    }
  }
}
