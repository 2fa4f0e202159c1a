package dev.plinth.bench.host;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.apache.felix.framework.FrameworkFactory;
import org.osgi.framework.AllServiceListener;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceEvent;
import org.osgi.framework.launch.Framework;

/** The usual way to get a drop folder on Felix: SCR and FileInstall. */
public final class FileInstallPeer {
  final Framework framework;

  /** One permit for each plugin's service that has been registered. */
  final Semaphore usable = new Semaphore(0);

  FileInstallPeer(Path deploy, Path cache, int pollMillis, List<String> bundles) throws Exception {
    framework =
        new FrameworkFactory()
            .newFramework(
                Map.of(
                    "org.osgi.framework.storage",
                    cache.toString(),
                    "org.osgi.framework.storage.clean",
                    "onFirstInit",
                    "felix.fileinstall.dir",
                    deploy.toString(),
                    "felix.fileinstall.poll",
                    Integer.toString(pollMillis),
                    "felix.fileinstall.noInitialDelay",
                    "true",
                    "felix.fileinstall.log.level",
                    "0"));
    framework.start();
    BundleContext context = framework.getBundleContext();
    AllServiceListener counter =
        event -> usable.release(event.getType() == ServiceEvent.REGISTERED ? 1 : 0);
    context.addServiceListener(counter, "(objectClass=java.util.function.LongSupplier)");
    for (String jar : bundles) {
      Bundle bundle = context.installBundle(Path.of(jar).toUri().toString());
      bundle.start();
    }
  }

  /**
   * Takes the folder, one for caches, the number of plugins and the bundles. Exits without tidying.
   */
  public static void main(String[] arguments) throws Exception {
    int count = Integer.parseInt(arguments[2]);
    List<String> bundles = List.of(arguments).subList(3, arguments.length);
    new FileInstallPeer(
            Path.of(arguments[0]),
            Path.of(arguments[1], "run" + ProcessHandle.current().pid()),
            10,
            bundles)
        .usable.acquire(count);
    System.out.println(count + " usable");
    System.exit(0);
  }
}
