package dev.plinth.launcher.reconcile;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.deploy.Deployment.Kind;
import dev.plinth.deploy.State;
import dev.plinth.internal.deploy.Candidate;
import dev.plinth.modules.ModuleBinary;
import dev.plinth.modules.ModulePlan;
import dev.plinth.modules.ModuleRules;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformName;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Holds the bundles in a project's {@code Binaries/} against its module rules. For one thread. */
final class ModuleGate {
  private final Engine engine;
  private Optional<PlatformName> named = Optional.empty();

  /** What was last judged, and by whose rules. */
  private List<?> judged = List.of();

  private Map<Path, Problem> barred = Map.of();

  ModuleGate(Engine engine) {
    this.engine = engine;
  }

  /** Judges for this platform from now on, and not for the one that hosts by default. */
  void judgeFor(Optional<PlatformName> platform) {
    named = platform;
  }

  /** Makes the next verdict read the rules again. */
  void forget() {
    judged = List.of();
  }

  /** The candidates, with those refused that the rules leave out. */
  List<Candidate> apply(List<Candidate> files) {
    Map<Path, Problem> reasons = barred(files);
    List<Candidate> gated = new ArrayList<>(files);
    gated.replaceAll(
        file ->
            reasons.containsKey(file.file())
                ? file.refused(State.WAITING, Objects.requireNonNull(reasons.get(file.file())))
                : file);
    return gated;
  }

  /**
   * Why some bundles must not load. While there is no platform the last verdicts stand, so that a
   * paused game keeps its bundles. A staged game holds only what its rules let in.
   */
  private Map<Path, Problem> barred(List<Candidate> files) {
    Path folder = engine.directories().project().resolve("Binaries");
    List<ModuleBinary> binaries = new ArrayList<>();
    for (Candidate file : files) {
      if (file.refusal().isEmpty()
          && file.kind() != Kind.PLATFORM
          && file.file().startsWith(folder)) {
        binaries.add(
            ModuleBinary.of(file.file(), file.name(), file.headers().orElseThrow().defines()));
      }
    }
    if (binaries.isEmpty() || engine.directories().isStaged()) {
      return Map.of();
    }
    Optional<Platform> platform =
        named.isPresent()
            ? engine.platforms().find(named.get().toString())
            : engine.platforms().host();
    if (platform.isPresent() && !judged.equals(List.of(platform, binaries))) {
      judged = List.of(platform, binaries);
      barred = judge(platform.get().name(), binaries);
    }
    return barred;
  }

  private Map<Path, Problem> judge(PlatformName platform, List<ModuleBinary> binaries) {
    Map<Path, Problem> verdicts = new HashMap<>();
    try {
      ModulePlan plan =
          engine.service(ModuleRules.class).plan(platform, Optional.empty(), binaries);
      for (ModulePlan.Entry bundle : plan.all(ModulePlan.Kind.BUNDLE)) {
        if (!bundle.included()) {
          verdicts.put(
              bundle.file().orElseThrow(),
              Problem.of(
                  "module-excluded",
                  "the module rules leave it out: " + bundle.reason(),
                  "see 'plinth modules'"));
        }
      }
    } catch (PlinthException e) {
      binaries.forEach(binary -> verdicts.put(binary.file(), e.problem()));
    } catch (UncheckedIOException e) {
      Problem problem = Problem.of("module-rules", "the rules cannot be read: " + e.getCause(), "");
      binaries.forEach(binary -> verdicts.put(binary.file(), problem));
    }
    return verdicts;
  }
}
