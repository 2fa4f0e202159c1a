package dev.plinth.launcher.reconcile;

import dev.plinth.Problem;
import dev.plinth.deploy.Deployment.Kind;
import dev.plinth.deploy.State;
import dev.plinth.internal.deploy.Candidate;
import dev.plinth.internal.deploy.Candidate.Refusal;
import dev.plinth.internal.deploy.Extender;
import dev.plinth.internal.deploy.Resolver;
import dev.plinth.launcher.framework.EmbeddedFelix;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;

/**
 * Gives Felix the bundles that the resolver wants tried, and takes the others out. What serves now
 * stays until its successor does, so readers see one swap and no gap. For one thread at a time.
 */
final class Installer {
  private final EmbeddedFelix felix;
  private final Extender extender;
  private final Function<Candidate, Path> copies;
  private final Unpacking unpacking;
  private final Stops stops;

  /** Both by fingerprint. */
  private final Map<String, Bundle> installed = new HashMap<>();

  private final Map<String, Problem> refused = new HashMap<>();

  Installer(
      EmbeddedFelix felix,
      Extender extender,
      Function<Candidate, Path> copies,
      Unpacking unpacking,
      Stops stops) {
    this.unpacking = unpacking;
    this.stops = stops;
    this.felix = felix;
    this.extender = extender;
    this.copies = copies;
  }

  Extender.Outcome bringUp(Resolver.Contents contents) {
    refused.clear();
    // The shell's own uninstall command goes behind the reconciler's back.
    if (installed.values().removeIf(bundle -> bundle.getState() == Bundle.UNINSTALLED)) {
      refresh(List.of());
    }
    // The new version may import from the old one, which then comes back and is kept.
    Set<String> takenOut = new HashSet<>();
    Set<String> kept = new HashSet<>();
    while (true) {
      List<Candidate> tried =
          installUntilSettled(
              contents,
              fingerprint -> {
                if (takenOut.contains(fingerprint)) {
                  kept.add(fingerprint);
                }
              });
      Map<String, Bundle> leaving = new HashMap<>(installed);
      leaving.keySet().removeAll(kept);
      for (Candidate file : tried) {
        leaving.remove(file.fingerprint());
      }
      Set<Long> retired = withDependants(leaving.values());
      Extender.Offer offer = new Extender.Offer(contents, Map.copyOf(installed), retired);
      Extender.Outcome outcome = extender.deploy(offer, () -> start(tried, retired));
      if (!leaving.isEmpty()) {
        outcome = extender.deploy(offer, () -> uninstall(leaving.values()));
      }
      // Dependants were refreshed, and must be resolved and started again.
      if (retired.size() == leaving.size()) {
        stops.keepOnly(installed.keySet());
        return outcome;
      }
      takenOut.addAll(leaving.keySet());
    }
  }

  /**
   * Why a jar would not resolve. Unless those bytes were installed already, they are taken out
   * again.
   */
  Optional<Refusal> tryOut(Candidate file) {
    boolean known = bundleOf(file.fingerprint()).isPresent();
    if (!known) {
      install(file);
    }
    resolve();
    Optional<Refusal> refusal =
        bundleOf(file.fingerprint()).filter(Diagnosis::isResolved).isPresent()
            ? Optional.empty()
            : Optional.of(whyUnusable(file));
    if (!known) {
      uninstall(bundleOf(file.fingerprint()).stream().toList());
    }
    return refusal;
  }

  Refusal whyUnusable(Candidate file) {
    Bundle bundle = installed.get(file.fingerprint());
    if (bundle == null) {
      Problem untried =
          Problem.of(
              Reconciler.STOPPED, "a bundle before it was stopped", "start that in the shell");
      Problem problem = refused.get(file.fingerprint());
      return problem == null
          ? new Refusal(State.WAITING, untried)
          : new Refusal(State.REJECTED, problem);
    }
    return extender
        .failure(bundle)
        .map(problem -> new Refusal(State.FAILED, problem))
        .orElseGet(() -> new Refusal(State.WAITING, Diagnosis.of(bundle, felix.context())));
  }

  Optional<Bundle> bundleOf(String fingerprint) {
    return Optional.ofNullable(installed.get(fingerprint));
  }

  /**
   * Refreshes some bundles and all that were uninstalled, so that no class loader or file of theirs
   * stays.
   */
  void refresh(Collection<Bundle> bundles) {
    Set<Bundle> all = new HashSet<>(felix.wiring().getRemovalPendingBundles());
    all.addAll(bundles);
    if (!all.isEmpty()) {
      CountDownLatch refreshed = new CountDownLatch(1);
      stops.overlook(
          () -> {
            felix.wiring().refreshBundles(all, _ -> refreshed.countDown());
            await(refreshed);
          });
    }
  }

  Set<String> fingerprints() {
    return installed.keySet();
  }

  /**
   * A future's timeout would start a thread of the JDK's at some chance moment, and keep it for
   * ever.
   */
  private static void await(CountDownLatch refreshed) {
    try {
      var _ = refreshed.await(1, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      // What follows needs the refresh to be over.
      await(refreshed);
      Thread.currentThread().interrupt();
    }
  }

  /** A candidate counts as usable until it has been tried, so each round finds the next to try. */
  private List<Candidate> installUntilSettled(
      Resolver.Contents contents, Consumer<String> installing) {
    resolve();
    while (true) {
      Set<String> unusable = unusable();
      List<Candidate> tried =
          Resolver.of(contents, file -> !unusable.contains(file.fingerprint())).tried();
      for (Candidate file : tried) {
        if (!installed.containsKey(file.fingerprint())
            && !refused.containsKey(file.fingerprint())) {
          installing.accept(file.fingerprint());
          install(file);
        }
      }
      resolve();
      if (unusable().equals(unusable)) {
        return tried;
      }
    }
  }

  private Set<String> unusable() {
    Set<String> unusable = new HashSet<>(refused.keySet());
    installed.forEach(
        (fingerprint, bundle) -> {
          if (!Diagnosis.isResolved(bundle)
              || extender.failure(bundle).isPresent()
              || stops.has(fingerprint)) {
            unusable.add(fingerprint);
          }
        });
    return unusable;
  }

  private void install(Candidate file) {
    try {
      // By reference, since the private copy never changes. Felix decodes this as a URL.
      String path = copies.apply(file).toString().replace("%", "%25");
      Bundle bundle = felix.context().installBundle("reference:file:" + path);
      try {
        unpacking.prepare(bundle);
      } catch (IOException e) {
        bundle.uninstall();
        refused.put(
            file.fingerprint(),
            Problem.of("bundle-unreadable", "it cannot be unpacked: " + e.getMessage(), ""));
        return;
      }
      stops.watch(bundle, file.fingerprint());
      installed.put(file.fingerprint(), bundle);
    } catch (BundleException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      refused.put(
          file.fingerprint(),
          Problem.of(
              "bundle-header", "Felix refuses it: " + cause.getMessage(), "mend its manifest"));
    }
  }

  private void resolve() {
    List<Bundle> unresolved = new ArrayList<>(installed.values());
    unresolved.removeIf(Diagnosis::isResolved);
    if (!unresolved.isEmpty()) {
      unresolved.sort(null);
      felix.wiring().resolveBundles(unresolved);
    }
  }

  private void start(List<Candidate> files, Set<Long> retired) {
    for (Candidate file : files) {
      Bundle bundle = installed.get(file.fingerprint());
      try {
        if (bundle != null
            && bundle.getState() == Bundle.RESOLVED
            && file.kind() != Kind.LIBRARY
            && !stops.has(file.fingerprint())
            && !retired.contains(bundle.getBundleId())) {
          bundle.start(Bundle.START_TRANSIENT);
        }
      } catch (BundleException | IllegalStateException stoppedMeanwhile) {
        // It is then listed as waiting, and the next pass tries again.
      }
    }
  }

  /** The ids of the bundles and of all that are wired to them. */
  private Set<Long> withDependants(Collection<Bundle> bundles) {
    Set<Long> ids = new HashSet<>();
    if (!bundles.isEmpty()) {
      felix.wiring().getDependencyClosure(bundles).forEach(bundle -> ids.add(bundle.getBundleId()));
    }
    return ids;
  }

  private void uninstall(Collection<Bundle> bundles) {
    installed.values().removeAll(new HashSet<>(bundles));
    for (Bundle bundle : bundles) {
      stops.forget(bundle);
      try {
        bundle.uninstall();
      } catch (BundleException e) {
        throw new IllegalStateException("Felix cannot uninstall " + bundle, e);
      }
    }
    refresh(List.of());
    try {
      unpacking.tidy();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
