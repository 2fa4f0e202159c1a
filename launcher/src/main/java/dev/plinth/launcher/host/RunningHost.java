package dev.plinth.launcher.host;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.deploy.Deployments;
import dev.plinth.internal.home.Home;
import dev.plinth.launcher.control.HostSocket;
import dev.plinth.launcher.control.Peers;
import dev.plinth.launcher.drop.DropScanner;
import dev.plinth.launcher.framework.EmbeddedFelix;
import dev.plinth.launcher.framework.Ending;
import dev.plinth.launcher.framework.RunFolder;
import dev.plinth.launcher.reconcile.OtherHosts;
import dev.plinth.launcher.reconcile.Reconciler;
import dev.plinth.log.Verbosity;
import dev.plinth.paths.Directories;
import dev.plinth.paths.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;

/** Puts Felix, the run's folder and the reconciler together. */
public final class RunningHost implements AutoCloseable {
  /** The property that says that this run will ask the other hosts. */
  public static final String CALLS_OTHERS = "plinth.callsOthers";

  private final RunFolder folder;
  private final EmbeddedFelix felix;
  private final Engine engine;
  private final Reconciler reconciler;
  private final AtomicBoolean closed = new AtomicBoolean();

  private volatile @Nullable HostSocket socket;
  private volatile String command = "(embedded)";

  private RunningHost(
      RunFolder folder, EmbeddedFelix felix, DropScanner scanner, Peers peers, OtherHosts others) {
    this.folder = folder;
    this.felix = felix;
    engine = felix.service(Engine.class);
    reconciler = new Reconciler(felix, engine, scanner, peers, others, this::listen);
    BundleContext launcher = felix.launcherContext();
    launcher.registerService(Deployments.class, reconciler, null);
    launcher.registerService(Peers.class, peers, null);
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
    RunFolder folder = RunFolder.create();
    try {
      if (!Path.of(System.getProperty("user.home")).isAbsolute()) {
        // The JVM says "?" for a user who has no home, and all would be saved below the working
        // directory.
        System.setProperty("user.home", folder.standInHome().toString());
      }
      return start(properties, folder, spareTime);
    } catch (IOException | RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  /** The hosts that a run with these properties may call. */
  public static Peers peers(Map<String, String> properties, RunFolder folder) {
    return new Peers(
        folder, Directories.of(properties::get).root(), properties.containsKey(Directories.ROOT));
  }

  private static RunningHost start(
      Map<String, String> properties, RunFolder folder, Runnable spareTime) throws IOException {
    Directories given = Directories.of(properties::get);
    if (!given.hasProject() && Home.isAssembled(given.home())) {
      properties.putIfAbsent(
          Directories.USER_DIR, given.user().settings().resolve("Embedded").toString());
    }
    Directories directories = Directories.of(properties::get);
    Peers peers = peers(properties, folder);
    OtherHosts others = new OtherHosts(peers);
    boolean callsOthers = Boolean.parseBoolean(properties.get(CALLS_OTHERS));
    CompletableFuture<DropScanner> scanned = new CompletableFuture<>();
    Thread.ofPlatform()
        .daemon()
        .name("Plinth start")
        .start(
            () -> {
              scanned.completeAsync(
                  () -> DropScanner.read(directories, folder, properties), Runnable::run);
              spareTime.run();
              if (callsOthers) {
                others.askAhead();
              }
            });
    EmbeddedFelix felix = null;
    try {
      felix = EmbeddedFelix.start(directories.home().resolve("lib"), folder.path(), properties);
      RunningHost host = new RunningHost(folder, felix, scanned.join(), peers, others);
      host.reconciler.start();
      return host;
    } catch (IOException | RuntimeException e) {
      scanned.exceptionally(_ -> null).join();
      if (felix != null) {
        felix.stop();
      }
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

  public Ending ending() {
    return felix.ending();
  }

  /** Says what this process is doing, for the list of hosts. */
  public void describeAs(String words) {
    command = words;
  }

  public BundleContext context() {
    return felix.context();
  }

  @Override
  public void close() {
    if (!closed.getAndSet(true)) {
      reconciler.close();
      closeSocket();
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

  private void listen() {
    try {
      socket =
          new HostSocket(
              folder.path(),
              engine.directories().root(),
              new Requests(engine, reconciler, command));
    } catch (IOException | UnsupportedOperationException e) {
      engine
          .logs()
          .category("LogPlinth")
          .log(
              Verbosity.Warning,
              "Other processes cannot reach this host: " + e.getMessage() + " [host-socket]");
    }
  }

  private void closeSocket() {
    try {
      if (socket != null) {
        socket.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
