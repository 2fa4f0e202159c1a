package dev.plinth.internal.deploy;

import dev.plinth.Problem;
import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.Deployment.Kind;
import dev.plinth.deploy.State;
import dev.plinth.internal.Folders;
import dev.plinth.internal.catalog.PlatformCatalog;
import dev.plinth.internal.catalog.PlatformSource;
import dev.plinth.internal.catalog.PlatformSource.Standing;
import dev.plinth.internal.deploy.Candidate.Refusal;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Decides which file serves each platform and bundle, and what state the others are in. It is a
 * pure function of what the folders hold and of what the framework can use, and is immutable.
 */
public final class Resolver {
  /**
   * What the folders hold.
   *
   * @param lastGood for each file that was overwritten while it served, its earlier content
   * @param folders what other folders say of platforms
   */
  public record Contents(
      List<Candidate> files, List<Candidate> lastGood, List<PlatformSource> folders) {}

  private final Contents contents;
  private final Ranking ranking;
  private final PlatformChains chains;

  /** By the key of the slot. */
  private final Map<String, Candidate> serving = new LinkedHashMap<>();

  private final Map<String, List<Candidate>> members = new HashMap<>();

  private Resolver(Contents contents, Predicate<Candidate> usable) {
    this.contents = contents;
    ranking = Ranking.of(contents.files, contents.lastGood);
    Map<String, Deque<Candidate>> queues = new LinkedHashMap<>();
    Map<PlatformName, Deque<Candidate>> platforms = new HashMap<>();
    ranking
        .slots()
        .forEach(
            (key, slot) -> {
              // The same bytes are one bundle, whatever the number of files that hold them.
              Set<String> seen = new HashSet<>();
              Deque<Candidate> queue = new ArrayDeque<>(slot);
              queue.removeIf(file -> !seen.add(file.fingerprint()) || !usable.test(file));
              queues.put(key, queue);
              if (!queue.isEmpty() && queue.getFirst().kind() == Kind.PLATFORM) {
                platforms.put(PlatformName.of(queue.getFirst().name()), queue);
              }
            });
    chains = new PlatformChains(platforms);
    queues.values().removeIf(Deque::isEmpty);
    queues.forEach((key, queue) -> serving.put(key, queue.getFirst()));
    for (Candidate file : List.copyOf(serving.values())) {
      if (!ownerServes(file)) {
        serving.remove(Ranking.key(file));
      } else if (file.location().owner().isPresent()) {
        members.computeIfAbsent(keyOfOwner(file), _ -> new ArrayList<>()).add(file);
      }
    }
  }

  /**
   * Decides.
   *
   * @param usable whether a candidate's bundle resolves and its code has not failed
   */
  public static Resolver of(Contents contents, Predicate<Candidate> usable) {
    Resolver resolver = new Resolver(contents, usable);
    // A last good version serves only while what replaced it is in trouble.
    List<Candidate> needed = new ArrayList<>(contents.lastGood);
    for (Candidate file : needed.isEmpty() ? List.<Candidate>of() : contents.files) {
      if (resolver.isActiveOrShadowed(file)) {
        needed.removeIf(old -> old.file().equals(file.file()) && resolver.serves(old));
      }
    }
    return needed.size() == contents.lastGood.size()
        ? resolver
        : of(new Contents(contents.files, needed, contents.folders), usable);
  }

  /** Every candidate that serves. */
  public List<Candidate> serving() {
    return List.copyOf(serving.values());
  }

  /** The candidate that serves a platform. */
  public Candidate serving(PlatformName name) {
    return Objects.requireNonNull(serving.get(Ranking.keyOfPlatform(name.toString())));
  }

  /** The jars that serve from the folder of a platform. */
  public List<Candidate> members(PlatformName name) {
    return members.getOrDefault(Ranking.keyOfPlatform(name.toString()), List.of());
  }

  /** The ancestors of a platform that serves, the oldest first, and then itself. */
  public List<PlatformName> iniChain(PlatformName name) {
    return List.copyOf(chains.chain(name, PlatformInfo::iniParent).reversed());
  }

  /** A platform that serves, and then each lender in turn. */
  public List<PlatformName> halChain(PlatformName name) {
    return chains.chain(name, PlatformInfo::borrowsHalFrom);
  }

  /**
   * The candidates whose being usable decided something: those that serve, and those before them.
   */
  public List<Candidate> tried() {
    List<Candidate> tried = new ArrayList<>();
    for (String key : ranking.slots().keySet()) {
      for (Candidate file : triedIn(key)) {
        if (file.location().owner().isEmpty()
            || triedIn(keyOfOwner(file)).stream().anyMatch(owner -> belongsTo(file, owner))) {
          tried.add(file);
        }
      }
    }
    return tried;
  }

  /** What all the files say of platforms. */
  public List<PlatformSource> sources() {
    List<PlatformSource> sources = new ArrayList<>();
    for (Candidate file : contents.files) {
      file.source().ifPresent(sources::add);
    }
    for (Candidate file : serving.values()) {
      file.source().filter(_ -> isLastGood(file)).ifPresent(sources::add);
      file.info()
          .ifPresent(
              info ->
                  sources.add(new PlatformSource(info, Standing.ACTIVE, file.file().toString())));
    }
    return sources;
  }

  /** The catalog of the files and the folders. */
  public PlatformCatalog catalog() {
    List<PlatformSource> all = sources();
    all.addAll(contents.folders);
    return new PlatformCatalog(all);
  }

  /**
   * A file's row in the list.
   *
   * @param whyUnusable asked only of a candidate that was tried and was not usable
   */
  public Deployment listed(
      Candidate file, PlatformCatalog catalog, Function<Candidate, Refusal> whyUnusable) {
    Optional<Candidate> lastGood = Optional.empty();
    for (Candidate old : contents.lastGood) {
      lastGood = old.file().equals(file.file()) && serves(old) ? Optional.of(old) : lastGood;
    }
    return file.listed(refusal(file, whyUnusable), lastGood, catalog);
  }

  private Optional<Refusal> refusal(Candidate file, Function<Candidate, Refusal> whyUnusable) {
    Problem tie = ranking.ties().get(file.file());
    if (file.refusal().isPresent() || serves(file)) {
      return file.refusal();
    } else if (tie != null) {
      return Optional.of(new Refusal(State.REJECTED, tie));
    } else if (!ownerServes(file)) {
      String owner = Folders.name(file.location().owner().orElseThrow());
      return Optional.of(
          new Refusal(
              State.WAITING,
              Problem.of(
                  "owner-absent",
                  "it comes with " + owner + ", which is not active",
                  "see 'platform diag " + owner + "'")));
    } else if (isActiveOrShadowed(file)) {
      Candidate other = Objects.requireNonNull(serving.get(Ranking.key(file)));
      String cause = Folders.name(other.file()) + " gives it in version " + other.version();
      return Optional.of(
          new Refusal(
              State.SHADOWED, Problem.of("shadowed", cause, "remove that file to use this one")));
    }
    return Optional.of(chains.refusal(file).orElseGet(() -> whyUnusable.apply(file)));
  }

  private boolean serves(Candidate file) {
    Candidate winner = serving.get(Ranking.key(file));
    return winner != null
        && winner.fingerprint().equals(file.fingerprint())
        && winner.file().equals(file.file());
  }

  private boolean isLastGood(Candidate file) {
    return contents.lastGood.stream().anyMatch(old -> old.fingerprint().equals(file.fingerprint()));
  }

  private boolean isActiveOrShadowed(Candidate file) {
    String key = Ranking.key(file);
    if (file.refusal().isPresent()
        || ranking.ties().containsKey(file.file())
        || !serving.containsKey(key)) {
      return false;
    }
    List<Candidate> tried = triedIn(key);
    return tried.subList(0, tried.size() - 1).stream()
        .noneMatch(before -> before.fingerprint().equals(file.fingerprint()));
  }

  private List<Candidate> triedIn(String key) {
    List<Candidate> slot = ranking.slots().getOrDefault(key, List.of());
    for (int i = 0; i < slot.size(); i++) {
      if (serves(slot.get(i))) {
        return slot.subList(0, i + 1);
      }
    }
    return slot;
  }

  private boolean ownerServes(Candidate file) {
    if (file.location().owner().isEmpty()) {
      return true;
    }
    Candidate owner = serving.get(keyOfOwner(file));
    return owner != null && belongsTo(file, owner);
  }

  /** A jar goes with the folder that holds it or, if that folder is no platform, with any file. */
  private boolean belongsTo(Candidate member, Candidate platform) {
    Path folder = member.location().owner().orElseThrow();
    return folder.equals(platform.file())
        || ranking.slots().getOrDefault(keyOfOwner(member), List.of()).stream()
            .noneMatch(rival -> folder.equals(rival.file()));
  }

  private static String keyOfOwner(Candidate member) {
    return Ranking.keyOfPlatform(Folders.name(member.location().owner().orElseThrow()));
  }
}
