package dev.plinth.launcher.reconcile;

import dev.plinth.Problem;
import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.Deployment.Kind;
import dev.plinth.deploy.Extender.Verdict;
import dev.plinth.deploy.State;
import dev.plinth.internal.Folders;
import dev.plinth.launcher.drop.Drop;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Says what became of each drop, once the installer has done its work. */
final class Listing {
  private static final Comparator<Deployment> ORDER =
      Comparator.comparing(Deployment::name, String.CASE_INSENSITIVE_ORDER)
          .thenComparing(Deployment::file);

  private final Lineup lineup;
  private final Installer installer;
  private final Set<PlatformName> confidential;
  private final Map<Path, Problem> barred;
  private final Map<String, List<Drop>> slots = new HashMap<>();

  Listing(
      Lineup lineup,
      Installer installer,
      Set<PlatformName> confidential,
      Map<Path, Problem> barred) {
    this.barred = barred;
    this.lineup = lineup;
    this.installer = installer;
    this.confidential = confidential;
    lineup.slots().forEach(slot -> slots.put(Lineup.key(slot.getFirst()), slot));
  }

  /**
   * The names under which some file is confidential: marked, not read cleanly, or by a relative.
   */
  static Set<PlatformName> confidentialNames(List<Drop> drops) {
    Set<PlatformName> names = new HashSet<>();
    int before = -1;
    while (names.size() > before) {
      before = names.size();
      for (Drop drop : drops) {
        if (drop.kind() == Kind.PLATFORM
            && isConfidential(drop, names)
            && PlatformName.isValid(drop.name())) {
          names.add(PlatformName.of(drop.name()));
        }
      }
    }
    return names;
  }

  private static boolean isConfidential(Drop drop, Set<PlatformName> names) {
    if (drop.info().isEmpty()) {
      return drop.problem().isPresent();
    }
    PlatformInfo info = drop.info().get();
    return info.declaresConfidential()
        || (!names.isEmpty()
            && (info.iniParent().filter(names::contains).isPresent()
                || info.borrowsHalFrom().filter(names::contains).isPresent()));
  }

  List<Deployment> of(List<Drop> drops, Map<Path, Drop> lastGood) {
    List<Deployment> list = new ArrayList<>(drops.size());
    for (Drop drop : drops) {
      Verdict verdict = verdict(drop);
      Optional<Drop> old =
          Optional.ofNullable(lastGood.get(drop.file()))
              .filter(good -> verdict.state() != State.ACTIVE && installer.serves(good));
      Drop named = drop.artifact().isEmpty() && drop.info().isEmpty() ? old.orElse(drop) : drop;
      list.add(entry(drop, named, verdict, old));
    }
    list.sort(ORDER);
    return List.copyOf(list);
  }

  /** The entry of a jar that is in no drop folder. Its relatives are among those that are. */
  static Deployment alone(Drop drop, Verdict verdict, List<Deployment> others) {
    Set<PlatformName> secret = new HashSet<>();
    others.stream()
        .filter(Deployment::confidential)
        .forEach(other -> other.info().ifPresent(info -> secret.add(info.name())));
    return entry(
        drop,
        drop,
        new Verdict(verdict.state(), verdict.problem(), isConfidential(drop, secret)),
        Optional.empty());
  }

  private static Deployment entry(Drop drop, Drop named, Verdict verdict, Optional<Drop> lastGood) {
    return new Deployment(
        named.name(),
        drop.artifact().isPresent() ? Lineup.version(drop).toString() : "",
        named.kind(),
        verdict.state(),
        drop.file(),
        verdict.confidential(),
        verdict.problem().map(p -> p.file().isEmpty() ? p.at(drop.file().toString(), 0) : p),
        lastGood.map(good -> Lineup.version(good).toString()),
        drop.info(),
        drop.fingerprint());
  }

  /** The drop that serves in the place of this one, which may be itself. */
  Optional<Drop> serving(String key) {
    for (Drop drop : slots.getOrDefault(key, List.of())) {
      if (installer.serves(drop)) {
        return Optional.of(drop);
      }
    }
    return Optional.empty();
  }

  private Verdict verdict(Drop drop) {
    Problem refusal = drop.problem().orElse(lineup.ties().get(drop.file()));
    if (refusal != null) {
      return unserved(drop, State.REJECTED, refusal);
    }
    Problem excluded = barred.get(drop.file());
    if (excluded != null) {
      return unserved(drop, State.WAITING, excluded);
    }
    if (drop.owner().isPresent() && !ownerServes(drop)) {
      String owner = Folders.name(drop.owner().get());
      return unserved(
          drop,
          State.WAITING,
          Problem.of(
              "owner-absent",
              "it comes with " + owner + ", which is not active",
              "see 'platform diag " + owner + "'"));
    }
    Optional<Verdict> tried = installer.verdict(drop);
    Optional<Drop> other =
        serving(Lineup.key(drop)).filter(found -> !found.file().equals(drop.file()));
    if (other.isPresent()
        && tried.filter(v -> v.state() != State.ACTIVE && v.state() != State.SHADOWED).isEmpty()) {
      String cause =
          Folders.name(other.get().file()) + " gives it in version " + Lineup.version(other.get());
      return unserved(
          drop, State.SHADOWED, Problem.of("shadowed", cause, "remove that file to use this one"));
    }
    Verdict verdict = tried.orElseThrow();
    return verdict.state() == State.ACTIVE && drop.owner().isEmpty()
        ? verdict
        : new Verdict(verdict.state(), verdict.problem(), verdict.confidential() || isSecret(drop));
  }

  private boolean ownerServes(Drop member) {
    String key = "platform " + Lineup.ownerName(member);
    return serving(key)
        .filter(owner -> Installer.belongsTo(member, owner, slots.getOrDefault(key, List.of())))
        .isPresent();
  }

  private Verdict unserved(Drop drop, State state, Problem problem) {
    return new Verdict(state, Optional.of(problem), isSecret(drop));
  }

  private boolean isSecret(Drop drop) {
    String owner = Lineup.ownerName(drop);
    return isConfidential(drop, confidential)
        || (PlatformName.isValid(owner) && confidential.contains(PlatformName.of(owner)));
  }
}
