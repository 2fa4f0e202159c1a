package dev.plinth.bench.host;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.JarFile;
import org.apache.felix.framework.FrameworkFactory;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleException;
import org.osgi.framework.connect.ConnectContent;
import org.osgi.framework.connect.ConnectModule;
import org.osgi.framework.connect.ModuleConnector;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.wiring.FrameworkWiring;

/**
 * The least that a host on Felix does: it reads, installs, resolves and starts each jar, through
 * Connect.
 */
public final class ConnectFloor implements ModuleConnector {
  private record Headers(Map<String, String> all) implements ConnectContent {
    @Override
    public Optional<Map<String, String>> getHeaders() {
      return Optional.of(all);
    }

    @Override
    public Iterable<String> getEntries() {
      return List.of();
    }

    @Override
    public Optional<ConnectEntry> getEntry(String path) {
      return Optional.empty();
    }

    @Override
    public Optional<ClassLoader> getClassLoader() {
      return Optional.empty();
    }

    @Override
    public void open() {}

    @Override
    public void close() {}
  }

  private ConnectFloor() {}

  /** Takes the folder, and one for caches. */
  public static void main(String[] arguments) throws Exception {
    Framework felix =
        new FrameworkFactory()
            .newFramework(
                Map.of(
                    "org.osgi.framework.storage",
                        arguments[1] + "/run" + ProcessHandle.current().pid(),
                    "org.osgi.framework.system.packages.extra", "dev.plinth.hal",
                    "felix.service.urlhandlers", "false",
                    "felix.cache.locking", "false",
                    "felix.resolver.parallelism", "1"),
                new ConnectFloor());
    felix.start();
    List<Bundle> bundles = new ArrayList<>();
    for (File jar : requireNonNull(new File(arguments[0]).listFiles())) {
      bundles.add(felix.getBundleContext().installBundle(jar.getPath()));
    }
    felix.adapt(FrameworkWiring.class).resolveBundles(bundles);
    for (Bundle bundle : bundles) {
      bundle.start(Bundle.START_TRANSIENT);
    }
    System.out.println(bundles.size() + " usable");
    System.exit(0);
  }

  @Override
  public void initialize(File storage, Map<String, String> configuration) {}

  @Override
  public Optional<ConnectModule> connect(String location) throws BundleException {
    Map<String, String> headers = new HashMap<>();
    try (JarFile jar = new JarFile(location, false)) {
      jar.getManifest()
          .getMainAttributes()
          .forEach((name, value) -> headers.put(name.toString(), value.toString()));
    } catch (IOException e) {
      throw new BundleException(location, e);
    }
    return Optional.of(() -> new Headers(headers));
  }

  @Override
  public Optional<BundleActivator> newBundleActivator() {
    return Optional.empty();
  }
}
