package dev.plinth.launcher.reconcile;

import dev.plinth.Problem;
import dev.plinth.deploy.Deployment.Kind;
import dev.plinth.deploy.Extender;
import dev.plinth.deploy.Extender.Advice;
import dev.plinth.deploy.Extender.Placement;
import dev.plinth.deploy.Extender.Verdict;
import dev.plinth.deploy.State;
import dev.plinth.launcher.drop.Drop;
import dev.plinth.platform.PlatformName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.osgi.framework.Bundle;

/**
 * Tries the files of each slot in order until one serves, and uninstalls those after it. What
 * serves now stays until its successor does, so readers see one swap and no gap.
 */
final class Installer {
  private final InstalledBundles bundles;
  private final Extender extender;
  private Map<Long, Verdict> verdicts = Map.of();

  Installer(InstalledBundles bundles, Extender extender) {
    this.bundles = bundles;
    this.extender = extender;
  }

  void bringUp(Lineup lineup, Set<PlatformName> confidential) {
    Set<String> wanted = new HashSet<>();
    for (List<Drop> slot : lineup.slots()) {
      for (Drop drop : slot) {
        if (drop.fingerprint().equals(slot.getFirst().fingerprint()) || bundles.has(drop)) {
          wanted.add(drop.fingerprint());
        }
      }
    }
    // A successor may turn out to have leant on what it replaced. That then returns for good.
    Set<String> givenUp = new HashSet<>();
    Set<String> returned = new HashSet<>();
    while (true) {
      if (apply(lineup, wanted, confidential)) {
        continue;
      }
      Set<String> next = new HashSet<>(returned);
      lineup.slots().forEach(slot -> wantUpToServing(slot, wanted, next));
      if (next.equals(wanted)) {
        return;
      }
      next.stream().filter(givenUp::contains).forEach(returned::add);
      wanted.removeAll(next);
      givenUp.addAll(wanted);
      wanted.clear();
      wanted.addAll(next);
    }
  }

  /** What became of a drop that was tried; empty for one that was not. */
  Optional<Verdict> verdict(Drop drop) {
    Optional<Problem> refusal = bundles.refusal(drop);
    if (refusal.isPresent()) {
      return Optional.of(new Verdict(State.REJECTED, refusal, true));
    }
    return bundles.find(drop).map(bundle -> verdict(drop, bundle));
  }

  boolean serves(Drop drop) {
    return bundles.find(drop).filter(bundle -> stateOf(drop, bundle) == State.ACTIVE).isPresent();
  }

  private Verdict verdict(Drop drop, Bundle bundle) {
    Verdict known = verdicts.get(bundle.getBundleId());
    if (known != null) {
      return known;
    }
    State state = stateOf(drop, bundle);
    return new Verdict(
        state,
        state == State.ACTIVE ? Optional.empty() : Optional.of(bundles.whyWaiting(bundle)),
        false);
  }

  private State stateOf(Drop drop, Bundle bundle) {
    Verdict known = verdicts.get(bundle.getBundleId());
    if (known != null) {
      return known.state();
    }
    boolean up =
        drop.kind() == Kind.LIBRARY
            ? InstalledBundles.isResolved(bundle)
            : bundle.getState() == Bundle.ACTIVE;
    return up ? State.ACTIVE : State.WAITING;
  }

  private void wantUpToServing(List<Drop> slot, Set<String> tried, Set<String> next) {
    for (Drop drop : slot) {
      next.add(drop.fingerprint());
      if (!tried.contains(drop.fingerprint()) || serves(drop)) {
        return;
      }
    }
  }

  /** Returns whether bundles were refreshed, and so must be resolved and started again. */
  private boolean apply(Lineup lineup, Set<String> wanted, Set<PlatformName> confidential) {
    List<Drop> drops = new ArrayList<>();
    for (List<Drop> slot : lineup.slots()) {
      for (Drop drop : slot) {
        if (wanted.contains(drop.fingerprint())) {
          drops.add(drop);
        }
      }
    }
    bundles.installAndResolve(drops);
    List<Bundle> leaving = bundles.except(wanted);
    Set<Long> retired = bundles.withDependants(leaving);
    boolean refreshes = retired.size() > leaving.size();
    List<Bundle> toStart = new ArrayList<>();
    Map<String, List<Drop>> members = new HashMap<>();
    for (List<Drop> slot : lineup.slots()) {
      boolean taken = false;
      for (Drop drop : slot) {
        Bundle bundle = bundles.find(drop).orElse(null);
        if (bundle == null
            || !InstalledBundles.isResolved(bundle)
            || retired.contains(bundle.getBundleId())) {
          continue;
        }
        // Among platforms the extender chooses. Of other bundles, the first that has not failed.
        if (taken && drop.kind() != Kind.PLATFORM) {
          retired.add(bundle.getBundleId());
          continue;
        }
        taken = stateOf(drop, bundle) != State.FAILED;
        if (drop.kind() != Kind.LIBRARY) {
          toStart.add(bundle);
        }
        if (drop.owner().isPresent()) {
          members.computeIfAbsent(Lineup.ownerName(drop), _ -> new ArrayList<>()).add(drop);
        }
      }
    }
    Advice advice = new Advice(placements(lineup, members), retired, confidential);
    verdicts = extender.deploy(advice, () -> toStart.forEach(bundles::start));
    if (!leaving.isEmpty()) {
      verdicts = extender.deploy(advice, () -> bundles.uninstall(leaving));
    }
    return refreshes;
  }

  private Map<Long, Placement> placements(Lineup lineup, Map<String, List<Drop>> members) {
    Map<Long, Placement> placements = new HashMap<>();
    for (List<Drop> slot : lineup.slots()) {
      for (int rank = 0; rank < slot.size(); rank++) {
        Drop drop = slot.get(rank);
        Optional<Bundle> bundle = bundles.find(drop);
        if (bundle.isPresent() && drop.info().isPresent()) {
          List<Long> ids = new ArrayList<>();
          for (Drop member : members.getOrDefault(Lineup.folded(drop.name()), List.of())) {
            if (belongsTo(member, drop, slot)) {
              bundles.find(member).ifPresent(found -> ids.add(found.getBundleId()));
            }
          }
          String origin = drop.file() + (drop.folder() ? "/" : "!/");
          placements.put(
              bundle.get().getBundleId(), new Placement(drop.info().get(), origin, rank, ids));
        }
      }
    }
    return placements;
  }

  /** A jar goes with the folder that holds it, or with any file if that folder is no platform. */
  static boolean belongsTo(Drop member, Drop platform, List<Drop> rivals) {
    return member.owner().equals(Optional.of(platform.file()))
        || rivals.stream().noneMatch(rival -> member.owner().equals(Optional.of(rival.file())));
  }
}
