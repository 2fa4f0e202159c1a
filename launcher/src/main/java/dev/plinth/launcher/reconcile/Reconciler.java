package dev.plinth.launcher.reconcile;

import dev.plinth.Engine;
import dev.plinth.Problem;
import dev.plinth.Subscription;
import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.Deployments;
import dev.plinth.deploy.Extender;
import dev.plinth.deploy.State;
import dev.plinth.launcher.drop.Drop;
import dev.plinth.launcher.drop.DropScanner;
import dev.plinth.launcher.drop.Place;
import dev.plinth.launcher.framework.EmbeddedFelix;
import dev.plinth.launcher.framework.RunFolder;
import dev.plinth.launcher.trust.ProjectCode;
import dev.plinth.log.Verbosity;
import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;

/** Runs one pass at a time: scan, line up, install, list. It alone remembers last good versions. */
public final class Reconciler implements Deployments {
  private final EmbeddedFelix felix;
  private final Engine engine;
  private final DropScanner scanner;
  private final Extender extender;
  private final InstalledBundles bundles;
  private final Installer installer;
  private final StatusFiles status;
  private final ModuleGate gate;
  private final ProjectCode projectCode = new ProjectCode();
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
  private final AtomicBoolean failed = new AtomicBoolean();

  /** For each file, the content that serves from it, which may be an earlier one. */
  private Map<Path, Drop> serving = Map.of();

  private volatile List<Deployment> list = List.of();
  private volatile @Nullable FolderWatcher watcher;
  private boolean querying = true;
  private boolean publishing;
  private boolean closed;

  public Reconciler(EmbeddedFelix felix, Engine engine, DropScanner scanner, RunFolder folder) {
    this.felix = felix;
    this.engine = engine;
    this.scanner = scanner;
    extender = felix.service(Extender.class);
    bundles = new InstalledBundles(felix);
    installer = new Installer(bundles, extender);
    status = new StatusFiles(folder, engine.directories());
    gate = new ModuleGate(engine);
  }

  /** Brings up what the scanner has read. */
  public synchronized void start() {
    extender.onFailure(
        () -> {
          failed.set(true);
          // Not on the event thread: a pass waits for removals, and listeners must go on meanwhile.
          Thread.ofPlatform().daemon().name("Plinth failure").start(this::catchUp);
        });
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
    querying = false;
    if (!closed) {
      projectCode.hold(Set.of(), felix.context());
    }
    // Nobody drops files into a staged game.
    if (!publishing && !closed && !engine.directories().isStaged()) {
      felix.startLibrary("org.apache.felix.log.jar");
      followQuietly();
      publishing = true;
      publish();
    }
  }

  /** Reacts to file events, without becoming a host that other processes wait for. */
  public synchronized void followQuietly() {
    if (watcher == null && !closed) {
      try {
        FolderWatcher opened = new FolderWatcher(this::changed, this::complain);
        scanner.announceFoldersTo(opened::watch);
        watcher = opened;
        rescan();
      } catch (IOException e) {
        throw new UncheckedIOException("The drop folder cannot be watched", e);
      }
    }
  }

  /** Rescans in a host that lives on. One that has only just started is up to date. */
  public void refresh() {
    if (isFollowing()) {
      rescan();
    }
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
  public StatusFiles status() {
    return status;
  }

  @Override
  public synchronized Deployment examine(Path jar) throws IOException {
    Drop drop =
        scanner
            .examine(jar.toAbsolutePath().normalize())
            .orElseThrow(() -> new NoSuchFileException(jar.toString()));
    Extender.Verdict verdict =
        drop.problem().isPresent()
            ? new Extender.Verdict(State.REJECTED, drop.problem(), true)
            : bundles.tryOut(drop);
    return Listing.alone(drop, verdict, list);
  }

  public synchronized void close() {
    closed = true;
    if (watcher != null) {
      watcher.close();
    }
  }

  private synchronized void catchUp() {
    if (failed.getAndSet(false)) {
      pass();
    }
  }

  private synchronized void changed(Set<Path> paths) {
    if (!closed) {
      scanner.read(paths);
      pass();
    }
  }

  private void pass() {
    if (closed || !felix.isActive()) {
      return;
    }
    List<Drop> drops = scanner.drops();
    Map<Path, Drop> lastGood = new HashMap<>();
    for (Drop drop : drops) {
      Drop old = serving.get(drop.file());
      if (old != null && !old.fingerprint().equals(drop.fingerprint())) {
        lastGood.put(drop.file(), old);
      }
    }
    Set<PlatformName> confidential = Listing.confidentialNames(drops);
    Map<Path, Problem> barred = gate.barred(drops);
    Lineup lineup = bringUp(drops, lastGood, barred, confidential);
    // The rules depend on the platforms, which may only just have come or gone.
    if (!barred.equals(gate.barred(drops))) {
      barred = gate.barred(drops);
      lineup = bringUp(drops, lastGood, barred, confidential);
    }
    List<Deployment> now = new Listing(lineup, installer, confidential, barred).of(drops, lastGood);
    remember(drops, now, lastGood);
    if (!now.equals(list)) {
      list = now;
      publish();
      listeners.forEach(Runnable::run);
    }
  }

  private Lineup bringUp(
      List<Drop> drops,
      Map<Path, Drop> lastGood,
      Map<Path, Problem> barred,
      Set<PlatformName> confidential) {
    List<Drop> admitted = new ArrayList<>(drops);
    admitted.removeIf(drop -> barred.containsKey(drop.file()));
    Lineup lineup = Lineup.of(admitted, lastGood.values());
    installer.bringUp(lineup, confidential);
    Set<Bundle> held = new HashSet<>();
    for (List<Drop> slot : querying ? lineup.slots() : List.<List<Drop>>of()) {
      for (Drop drop : slot) {
        if (drop.place() == Place.PROJECT && !drop.folder()) {
          bundles.find(drop).ifPresent(held::add);
        }
      }
    }
    projectCode.hold(held, felix.context());
    return lineup;
  }

  private void remember(List<Drop> drops, List<Deployment> now, Map<Path, Drop> lastGood) {
    Map<Path, Drop> byFile = new HashMap<>();
    drops.forEach(drop -> byFile.put(drop.file(), drop));
    Map<Path, Drop> next = new HashMap<>();
    for (Deployment entry : now) {
      Drop drop = (entry.state() == State.ACTIVE ? byFile : lastGood).get(entry.file());
      if (drop != null && (entry.state() == State.ACTIVE || entry.lastGood().isPresent())) {
        next.put(entry.file(), drop);
      }
    }
    serving = next;
    scanner.discardCopiesExcept(new HashSet<>(bundles.fingerprints()));
  }

  private void publish() {
    try {
      if (publishing) {
        status.write(list);
      }
    } catch (IOException e) {
      complain("The status file cannot be written: " + e.getMessage());
    }
  }

  private void complain(String message) {
    engine.logs().category("LogPlinth").log(Verbosity.Warning, message);
  }
}
