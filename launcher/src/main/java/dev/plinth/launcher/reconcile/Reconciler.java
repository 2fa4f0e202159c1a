package dev.plinth.launcher.reconcile;

import dev.plinth.Engine;
import dev.plinth.Problem;
import dev.plinth.Subscription;
import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.Deployments;
import dev.plinth.internal.Daemons;
import dev.plinth.internal.catalog.Catalogs;
import dev.plinth.internal.catalog.PlatformCatalog;
import dev.plinth.internal.deploy.Candidate;
import dev.plinth.internal.deploy.Extender;
import dev.plinth.internal.deploy.Resolver;
import dev.plinth.internal.files.FolderWatcher;
import dev.plinth.launcher.control.Peers;
import dev.plinth.launcher.drop.DropScanner;
import dev.plinth.launcher.framework.EmbeddedFelix;
import dev.plinth.launcher.trust.ProjectCode;
import dev.plinth.log.Verbosity;
import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;

/** Runs one pass at a time: scan, resolve, install, list. It alone remembers last good versions. */
public final class Reconciler implements Deployments {
  static final String STOPPED = "bundle-stopped";

  // Comparator.comparing's lambdas are serializable, which the start-up cache leaves out.
  private static final Comparator<Deployment> ORDER =
      (a, b) -> {
        int byName = a.name().compareToIgnoreCase(b.name());
        return byName != 0 ? byName : a.file().compareTo(b.file());
      };

  private final EmbeddedFelix felix;
  private final Engine engine;
  private final DropScanner scanner;
  private final Extender extender;
  private final Installer installer;
  private final OtherHosts otherHosts;
  private final Runnable onHosting;
  private final ModuleGate gate;
  private final ProjectCode projectCode = new ProjectCode();
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
  private final AtomicBoolean stale = new AtomicBoolean();
  private final Rereads rereads = new Rereads(this::unreadable, this::read);

  /** For each file, the content that serves from it, which may be an earlier one. */
  private final Map<Path, Candidate> serving = new HashMap<>();

  private volatile List<Deployment> list = List.of();
  private volatile @Nullable FolderWatcher watcher;
  private boolean querying = true;
  private boolean hosting;
  private boolean closed;

  /** The callback runs once, when this becomes a host that other processes can call. */
  public Reconciler(
      EmbeddedFelix felix,
      Engine engine,
      DropScanner scanner,
      Peers peers,
      OtherHosts otherHosts,
      Runnable onHosting) {
    this.onHosting = onHosting;
    this.felix = felix;
    this.engine = engine;
    this.scanner = scanner;
    extender = felix.service(Extender.class);
    Stops stops = new Stops(this::passSoon);
    felix.context().addBundleListener(stops);
    installer =
        new Installer(felix, extender, scanner::copyOf, new Unpacking(peers.folder()), stops);
    this.otherHosts = otherHosts;
    otherHosts.warnThrough(this::complain);
    gate = new ModuleGate(engine);
  }

  /** Brings up what the scanner has read. */
  public synchronized void start() {
    extender.onFailure(this::passSoon);
    pass();
  }

  /** Whether a file is not active only since somebody stopped its bundle. */
  public static boolean isStop(Optional<Problem> problem) {
    return problem.isPresent() && problem.get().code().equals(STOPPED);
  }

  /** The bundle of a file, unless that was not worth installing. */
  public synchronized Optional<Bundle> bundleOf(Deployment file) {
    return installer.bundleOf(file.fingerprint());
  }

  /** Changes bundles between two passes, and returns once the registry shows the result. */
  public synchronized <T extends @Nullable Object> T between(Callable<T> change) throws Exception {
    try {
      return change.call();
    } finally {
      pass();
    }
  }

  /** Has Felix give some bundles, and those wired to them, new class loaders. */
  public synchronized void refreshBundles(List<Bundle> bundles) {
    installer.refresh(bundles);
    pass();
  }

  @Override
  public List<Deployment> list() {
    return list;
  }

  /** The list with every failure so far in it, even one whose event is still on its way. */
  public synchronized List<Deployment> settled() {
    pass();
    return list;
  }

  @Override
  public synchronized void rescan() {
    if (!closed) {
      scanner.readAll();
      gate.forget();
      pass();
      rereads.begin();
    }
  }

  @Override
  public synchronized void loadProject(Optional<PlatformName> platform) {
    querying = false;
    gate.judgeFor(platform);
    pass();
  }

  @Override
  public synchronized void follow() {
    // Standing in a folder is no consent to run what it holds.
    querying &= engine.directories().isProjectFound();
    if (!closed && !querying) {
      projectCode.hold(Set.of(), felix.context());
    }
    // Nobody drops files into a staged game.
    if (!hosting && !closed && !engine.directories().isStaged()) {
      felix.startLog();
      followQuietly();
      hosting = true;
      onHosting.run();
    }
  }

  /** Reacts to file events, without becoming a host that other processes wait for. */
  public synchronized void followQuietly() {
    if (watcher == null && !closed) {
      try {
        FolderWatcher opened =
            new FolderWatcher(
                "Plinth reconciler",
                Duration.ZERO,
                path -> !DropScanner.isIgnored(path),
                this::changed);
        scanner.announceFoldersTo(folder -> watch(opened, folder));
        watcher = opened;
        rescan();
      } catch (IOException e) {
        throw new UncheckedIOException("The drop folder cannot be watched", e);
      }
    }
  }

  /** Whether some bundle of the project is kept from running. */
  public boolean holdsProjectCode() {
    return projectCode.holdsAny();
  }

  public boolean isFollowing() {
    return watcher != null;
  }

  @Override
  public Subscription listen(Runnable listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }

  /** What other hosts on the same folders say. */
  public OtherHosts otherHosts() {
    return otherHosts;
  }

  @Override
  public synchronized Deployment examine(Path jar) throws IOException {
    Candidate file =
        scanner
            .examine(jar.toAbsolutePath().normalize())
            .orElseThrow(() -> new NoSuchFileException(jar.toString()));
    PlatformCatalog catalog =
        engine
            .service(Catalogs.class)
            .of(engine.directories())
            .with(file.source().stream().toList());
    return file.listed(file.refusal().or(() -> installer.tryOut(file)), Optional.empty(), catalog);
  }

  public synchronized void close() {
    closed = true;
    if (watcher != null) {
      watcher.close();
    }
  }

  /** Not on the caller's thread: a pass waits for removals, and listeners must go on meanwhile. */
  private void passSoon() {
    stale.set(true);
    Daemons.thread("Plinth catching up", this::catchUp).start();
  }

  private synchronized void catchUp() {
    if (stale.getAndSet(false)) {
      pass();
    }
  }

  private synchronized void changed(Set<Path> paths) {
    read(paths);
    rereads.begin();
  }

  private synchronized Set<Path> unreadable() {
    Set<Path> files = new HashSet<>();
    for (Deployment entry : watcher == null || closed ? List.<Deployment>of() : list) {
      if (entry.problem().isPresent() && entry.problem().get().code().equals("bundle-unreadable")) {
        files.add(entry.file());
      }
    }
    return files;
  }

  private synchronized void read(Set<Path> paths) {
    try {
      if (!closed) {
        scanner.read(paths);
        pass();
      }
    } catch (RuntimeException e) {
      complain(
          "A change was not applied, for "
              + e.getClass().getName()
              + " at "
              + e.getStackTrace()[0]
              + " [internal]");
    }
  }

  /** The folder's name may be confidential, and so stays out of the shared log. */
  private void watch(FolderWatcher opened, Path folder) {
    try {
      opened.watch(folder);
    } catch (IOException e) {
      complain("A folder cannot be watched; raise the system's limit on watches [watch-refused]");
    }
  }

  private void pass() {
    if (closed || !felix.isActive()) {
      return;
    }
    List<Candidate> read = scanner.candidates();
    List<Candidate> lastGood = new ArrayList<>();
    for (Candidate file : read) {
      Candidate old = serving.get(file.file());
      if (old != null && !old.fingerprint().equals(file.fingerprint())) {
        lastGood.add(old);
      }
    }
    List<Candidate> files = gate.apply(read);
    Extender.Outcome outcome = bringUp(files, lastGood);
    // The rules depend on the platforms, which may only just have come or gone.
    if (!files.equals(gate.apply(read))) {
      files = gate.apply(read);
      outcome = bringUp(files, lastGood);
    }
    serving.clear();
    outcome.resolver().serving().forEach(file -> serving.put(file.file(), file));
    scanner.discardCopiesExcept(installer.fingerprints());
    List<Deployment> now = new ArrayList<>();
    for (Candidate file : files) {
      now.add(outcome.resolver().listed(file, outcome.catalog(), installer::whyUnusable));
    }
    now.sort(ORDER);
    if (!now.equals(list)) {
      list = List.copyOf(now);
      listeners.forEach(Runnable::run);
    }
  }

  private Extender.Outcome bringUp(List<Candidate> files, List<Candidate> lastGood) {
    Extender.Outcome outcome =
        installer.bringUp(new Resolver.Contents(files, lastGood, scanner.platformFolders()));
    Set<Bundle> held = new HashSet<>();
    for (Candidate file : querying ? outcome.resolver().tried() : List.<Candidate>of()) {
      if (file.location().inProject() && !file.location().folder()) {
        installer.bundleOf(file.fingerprint()).ifPresent(held::add);
      }
    }
    projectCode.hold(held, felix.context());
    return outcome;
  }

  private void complain(String message) {
    engine.logs().category("LogPlinth").log(Verbosity.Warning, message);
  }
}
