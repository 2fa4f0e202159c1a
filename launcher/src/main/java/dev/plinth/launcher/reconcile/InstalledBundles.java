package dev.plinth.launcher.reconcile;

import dev.plinth.Problem;
import dev.plinth.deploy.Extender.Verdict;
import dev.plinth.deploy.State;
import dev.plinth.launcher.drop.Drop;
import dev.plinth.launcher.framework.EmbeddedFelix;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;

/** The bundles that the reconciler installed, by the fingerprint of their bytes. */
final class InstalledBundles {
  private final EmbeddedFelix felix;
  private final Map<String, Bundle> installed = new HashMap<>();
  private final Map<String, Problem> refused = new HashMap<>();

  InstalledBundles(EmbeddedFelix felix) {
    this.felix = felix;
  }

  static boolean isResolved(Bundle bundle) {
    return bundle.getState() > Bundle.INSTALLED;
  }

  boolean has(Drop drop) {
    return installed.containsKey(drop.fingerprint());
  }

  Optional<Bundle> find(Drop drop) {
    return Optional.ofNullable(installed.get(drop.fingerprint()));
  }

  Optional<Problem> refusal(Drop drop) {
    return Optional.ofNullable(refused.get(drop.fingerprint()));
  }

  Set<String> fingerprints() {
    return installed.keySet();
  }

  void installAndResolve(List<Drop> drops) {
    refused.clear();
    // The shell's own uninstall command goes behind the reconciler's back.
    installed.values().removeIf(bundle -> bundle.getState() == Bundle.UNINSTALLED);
    List<Bundle> unresolved = new ArrayList<>();
    for (Drop drop : drops) {
      try {
        Bundle bundle = installed.get(drop.fingerprint());
        if (bundle == null) {
          // By reference, since the private copy never changes. Felix decodes this as a URL.
          String path = drop.artifact().orElseThrow().copy().toString().replace("%", "%25");
          bundle = felix.context().installBundle("reference:file:" + path);
          installed.put(drop.fingerprint(), bundle);
        }
        if (!isResolved(bundle)) {
          unresolved.add(bundle);
        }
      } catch (BundleException e) {
        Throwable cause = e.getCause() == null ? e : e.getCause();
        refused.put(
            drop.fingerprint(),
            Problem.of(
                "bundle-header", "Felix refuses it: " + cause.getMessage(), "mend its manifest"));
      }
    }
    if (!unresolved.isEmpty()) {
      felix.wiring().resolveBundles(unresolved);
    }
  }

  /**
   * Whether a drop resolves. Unless those bytes were installed already, they are taken out again.
   */
  Verdict tryOut(Drop drop) {
    boolean known = has(drop);
    Map<String, Problem> earlier = Map.copyOf(refused);
    installAndResolve(List.of(drop));
    Optional<Bundle> bundle = find(drop);
    Optional<Problem> problem =
        refusal(drop).or(() -> bundle.filter(b -> !isResolved(b)).map(this::whyWaiting));
    refused.putAll(earlier);
    if (!known) {
      bundle.ifPresent(tried -> uninstall(List.of(tried)));
    }
    return new Verdict(
        bundle.isEmpty() ? State.REJECTED : problem.isPresent() ? State.WAITING : State.ACTIVE,
        problem,
        true);
  }

  List<Bundle> except(Set<String> fingerprints) {
    List<Bundle> others = new ArrayList<>();
    installed.forEach(
        (fingerprint, bundle) -> {
          if (!fingerprints.contains(fingerprint)) {
            others.add(bundle);
          }
        });
    return others;
  }

  /** The ids of the bundles and of all that are wired to them. */
  Set<Long> withDependants(List<Bundle> bundles) {
    Set<Long> ids = new HashSet<>();
    if (!bundles.isEmpty()) {
      felix.wiring().getDependencyClosure(bundles).forEach(bundle -> ids.add(bundle.getBundleId()));
    }
    return ids;
  }

  void start(Bundle bundle) {
    if (bundle.getState() != Bundle.ACTIVE) {
      try {
        bundle.start(Bundle.START_TRANSIENT);
      } catch (BundleException | IllegalStateException stoppedMeanwhile) {
        // It is then listed as waiting, and the next pass tries again.
      }
    }
  }

  /** Uninstalls and refreshes, so that neither a class loader nor a file of theirs stays. */
  void uninstall(List<Bundle> bundles) {
    installed.values().removeAll(new HashSet<>(bundles));
    for (Bundle bundle : bundles) {
      try {
        bundle.uninstall();
      } catch (BundleException e) {
        throw new IllegalStateException("Felix cannot uninstall " + bundle, e);
      }
    }
    Collection<Bundle> pending = felix.wiring().getRemovalPendingBundles();
    if (!pending.isEmpty()) {
      CompletableFuture<Boolean> refreshed = new CompletableFuture<>();
      felix.wiring().refreshBundles(pending, _ -> refreshed.complete(true));
      refreshed.completeOnTimeout(false, 1, TimeUnit.MINUTES).join();
    }
  }

  Problem whyWaiting(Bundle bundle) {
    return Diagnosis.of(bundle, felix.context());
  }
}
