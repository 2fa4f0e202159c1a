package dev.plinth.launcher.host;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.deploy.Deployments;
import dev.plinth.internal.Home;
import dev.plinth.launcher.drop.DropScanner;
import dev.plinth.launcher.framework.EmbeddedFelix;
import dev.plinth.launcher.framework.RunFolder;
import dev.plinth.launcher.reconcile.Reconciler;
import dev.plinth.paths.Directories;
import dev.plinth.paths.Scratch;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.osgi.framework.BundleContext;

/** Puts Felix, the run's folder and the reconciler together. */
public final class RunningHost implements AutoCloseable {
  private final RunFolder folder;
  private final EmbeddedFelix felix;
  private final Engine engine;
  private final Reconciler reconciler;
  private final AtomicBoolean closed = new AtomicBoolean();

  private RunningHost(RunFolder folder, EmbeddedFelix felix, DropScanner scanner) {
    this.folder = folder;
    this.felix = felix;
    engine = felix.service(Engine.class);
    reconciler = new Reconciler(felix, engine, scanner, folder);
    BundleContext launcher = felix.launcherContext();
    launcher.registerService(Deployments.class, reconciler, null);
    launcher.registerService(Scratch.class, folder, null);
    launcher.registerService(RunFolder.class, folder, null);
    launcher.registerService(Reconciler.class, reconciler, null);
    launcher.registerService(EmbeddedFelix.class, felix, null);
  }

  /**
   * Starts a host. The drop folders are read and validated on a second thread while Felix starts.
   *
   * @param spareTime more work for that thread, which the start does not wait for
   */
  public static RunningHost start(Map<String, String> given, Runnable spareTime)
      throws IOException {
    Map<String, String> properties = defaults();
    properties.putAll(given);
    Directories directories = Directories.of(properties::get);
    RunFolder folder = RunFolder.create();
    CompletableFuture<DropScanner> scanned = new CompletableFuture<>();
    Thread.ofPlatform()
        .daemon()
        .name("Plinth start")
        .start(
            () -> {
              scanned.completeAsync(
                  () -> DropScanner.read(directories, folder, properties), Runnable::run);
              spareTime.run();
            });
    EmbeddedFelix felix = null;
    try {
      felix = EmbeddedFelix.start(directories.home().resolve("lib"), folder.path(), properties);
      RunningHost host = new RunningHost(folder, felix, scanned.join());
      host.reconciler.start();
      return host;
    } catch (IOException | RuntimeException e) {
      scanned.exceptionally(_ -> null).join();
      if (felix != null) {
        felix.stop();
      }
      folder.close();
      if (e instanceof CompletionException && e.getCause() instanceof PlinthException refusal) {
        throw refusal;
      }
      throw e;
    }
  }

  /** The properties that a host has unless it is given others, in a map that may be changed. */
  public static Map<String, String> defaults() {
    Map<String, String> properties = new HashMap<>();
    for (String name : System.getProperties().stringPropertyNames()) {
      if (name.startsWith("plinth.")) {
        properties.put(name, System.getProperty(name));
      }
    }
    properties.put(Directories.HOME, Home.find().toString());
    return properties;
  }

  public Engine engine() {
    return engine;
  }

  public Deployments deployments() {
    return reconciler;
  }

  public BundleContext context() {
    return felix.context();
  }

  @Override
  public void close() {
    if (!closed.getAndSet(true)) {
      reconciler.close();
      felix.stop();
      folder.close();
    }
  }

  /** For a process that is about to end. After a mere query, stopping each bundle gains nothing. */
  public void closeForExit() {
    if (reconciler.isFollowing() || !folder.deletesOpenFiles()) {
      close();
    } else {
      abandon();
    }
  }

  /** Deletes the private folder and nothing else, for a process that must end now. */
  public void abandon() {
    closed.set(true);
    folder.close();
  }
}
