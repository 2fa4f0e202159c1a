package dev.plinth.core.extender;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.core.hal.PartIndex;
import dev.plinth.core.log.LogBook;
import dev.plinth.core.registry.SnapshotRegistry;
import dev.plinth.core.services.DeclaredServices;
import dev.plinth.deploy.Extender.Advice;
import dev.plinth.deploy.Extender.Placement;
import dev.plinth.deploy.Extender.Verdict;
import dev.plinth.deploy.State;
import dev.plinth.log.Verbosity;
import dev.plinth.platform.PlatformName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;

/**
 * Brings the service registry into line with the started bundles. For the extender's thread only.
 */
final class Stays {
  /** Everything that a stay is made from. While it stays equal, so does the stay. */
  private record Plan(
      StartedBundle owner,
      Admission.@Nullable Admitted admitted,
      List<PartIndex.Giver> givers,
      List<StartedBundle> declarers,
      List<StartedBundle> lenders) {
    /** A record's own equals is slow to link, and each start compares the plans of the features. */
    boolean isKeptBy(@Nullable Plan next) {
      return next != null && owner.equals(next.owner) && (admitted == null || equals(next));
    }
  }

  private record Current(Plan plan, Stay stay) {}

  private final BundleContext context;
  private final DeclaredServices.Mediator mediator;
  private final LogBook logs;
  private final SnapshotRegistry registry;
  private final Runnable onFailure;
  private final Map<Long, Current> current = new LinkedHashMap<>();
  private final List<Thread> removals = new ArrayList<>();

  Stays(
      BundleContext context,
      DeclaredServices.Mediator mediator,
      LogBook logs,
      SnapshotRegistry registry,
      Runnable onFailure) {
    this.context = context;
    this.mediator = mediator;
    this.logs = logs;
    this.registry = registry;
    this.onFailure = onFailure;
  }

  Map<Long, Verdict> update(Map<Long, StartedBundle> started, Advice advice) {
    Map<Long, Verdict> verdicts = new HashMap<>();
    Map<Long, Plan> plans = new LinkedHashMap<>();
    Set<Long> members = new HashSet<>();
    for (Placement placement : advice.placements().values()) {
      members.addAll(placement.members());
    }
    List<Candidate> candidates = new ArrayList<>();
    started.forEach(
        (id, bundle) -> {
          try {
            if (bundle.isPlatform) {
              candidates.add(bundle.candidate(advice.placements().get(id)));
            } else if (bundle.failure.isPresent()) {
              verdicts.put(id, new Verdict(State.FAILED, bundle.failure, false));
            } else if (!bundle.declarations.isEmpty() && !members.contains(id)) {
              plans.put(id, new Plan(bundle, null, List.of(), List.of(bundle), List.of()));
            }
          } catch (PlinthException unsound) {
            verdicts.put(id, new Verdict(State.REJECTED, Optional.of(unsound.problem()), true));
          }
        });
    Admission.Outcome outcome = Admission.decide(candidates, advice.confidential());
    verdicts.putAll(outcome.verdicts());
    for (Admission.Admitted admitted : outcome.admitted()) {
      plans.put(admitted.halChain().getFirst().id(), plan(admitted, started, advice));
    }
    swap(plans, advice);
    return verdicts;
  }

  /** The threads that are still taking something back. Each is returned once. */
  List<Thread> takeRemovals() {
    List<Thread> taken = List.copyOf(removals);
    removals.clear();
    return taken;
  }

  private Plan plan(Admission.Admitted admitted, Map<Long, StartedBundle> started, Advice advice) {
    List<PartIndex.Giver> givers = new ArrayList<>();
    List<StartedBundle> declarers = new ArrayList<>();
    List<StartedBundle> lenders = new ArrayList<>();
    List<Candidate> chain = new ArrayList<>();
    for (Candidate giver : admitted.halChain()) {
      Placement placement = advice.placements().get(giver.id());
      List<Long> ids = new ArrayList<>(List.of(giver.id()));
      ids.addAll(placement == null ? List.of() : placement.members());
      List<Bundle> bundles = new ArrayList<>();
      for (long id : ids) {
        Optional.ofNullable(context.getBundle(id)).ifPresent(bundles::add);
        Optional.ofNullable(started.get(id))
            .ifPresent(givers.isEmpty() ? declarers::add : lenders::add);
      }
      givers.add(new PartIndex.Giver(giver.info().name(), bundles));
      // A change of rank alone is no reason to start the platform again.
      chain.add(new Candidate(giver.id(), giver.info(), giver.version(), 0, giver.failure()));
    }
    Admission.Admitted unranked =
        new Admission.Admitted(admitted.iniChain(), chain, admitted.confidential());
    return new Plan(declarers.getFirst(), unranked, givers, declarers, lenders);
  }

  /** The new are registered before the old go, and the old are revoked only after the swap. */
  private void swap(Map<Long, Plan> plans, Advice advice) {
    List<Stay> ended = new ArrayList<>();
    for (var entries = current.entrySet().iterator(); entries.hasNext(); ) {
      Map.Entry<Long, Current> entry = entries.next();
      if (!entry.getValue().plan.isKeptBy(plans.get(entry.getKey()))) {
        logFailure(entry.getValue());
        ended.add(entry.getValue().stay);
        entries.remove();
      }
    }
    List<Stay> begun = new ArrayList<>();
    plans.forEach(
        (id, plan) -> {
          Current now = current.get(id);
          if (now == null) {
            now = new Current(plan, begin(plan));
            current.put(id, now);
            begun.add(now.stay);
          }
          Placement placement = advice.placements().get(id);
          if (placement != null && now.stay.platform != null) {
            now.stay.platform.files.origin = placement.origin();
          }
        });
    ended.forEach(Stay::withdraw);
    registry.rebuild();
    for (Stay stay : ended.reversed()) {
      stay.end().ifPresent(removals::add);
    }
    begun.forEach(Stay::announce);
  }

  private Stay begin(Plan plan) {
    StartedBundle owner = plan.owner;
    Consumer<Problem> fail =
        problem -> {
          owner.failure = Optional.of(problem);
          onFailure.run();
        };
    LivePlatform platform =
        plan.admitted == null
            ? null
            : new LivePlatform(owner.bundle, plan.admitted, plan.givers, mediator, logs, fail);
    Optional<PlatformName> name = Optional.ofNullable(platform).map(LivePlatform::name);
    List<DeclaredServices> declared = new ArrayList<>();
    for (StartedBundle declarer : plan.declarers) {
      if (!declarer.declarations.isEmpty()) {
        declared.add(
            new DeclaredServices(mediator, declarer.context, declarer.declarations, name, fail));
      }
    }
    return new Stay(owner.context, platform, declared);
  }

  private void logFailure(Current ended) {
    LivePlatform platform = ended.stay.platform;
    ended.plan.owner.failure.ifPresent(
        problem ->
            (platform == null ? logs.category("LogPlinth") : platform.log)
                .log(Verbosity.Display, problem.toString()));
  }
}
