package dev.plinth.internal.deploy;

import dev.plinth.Problem;
import dev.plinth.deploy.State;
import dev.plinth.internal.deploy.Candidate.Refusal;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Refuses the platforms whose parents or lenders form a cycle, go on too long, or are needed and
 * absent.
 */
final class PlatformChains {
  private static final int LONGEST = 32;

  /** For each name, the candidates that are still in the running. The first would serve. */
  private final Map<PlatformName, Deque<Candidate>> queues;

  private final Map<String, Refusal> refusals = new HashMap<>();

  /** Takes the refused candidates out of the queues, and the queues that this empties. */
  PlatformChains(Map<PlatformName, Deque<Candidate>> queues) {
    this.queues = queues;
    boolean changed = true;
    while (changed) {
      changed =
          refuse(name -> badChain(name, "IniParent", PlatformInfo::iniParent))
              || refuse(name -> badChain(name, "BorrowHalFrom", PlatformInfo::borrowsHalFrom))
              || refuse(this::absentLender);
    }
  }

  Optional<Refusal> refusal(Candidate candidate) {
    return Optional.ofNullable(refusals.get(candidate.fingerprint()));
  }

  /** A platform and those that it links to, up to an end, a repeat, or one past the limit. */
  List<PlatformName> chain(
      PlatformName start, Function<PlatformInfo, Optional<PlatformName>> link) {
    List<PlatformName> chain = new ArrayList<>();
    Optional<PlatformName> next = Optional.of(start);
    while (next.isPresent() && chain.size() <= LONGEST + 1) {
      Optional<PlatformInfo> info = infoOf(next.get());
      boolean repeat = chain.contains(next.get());
      chain.add(info.isPresent() ? info.get().name() : next.get());
      next = repeat ? Optional.empty() : info.flatMap(link);
    }
    return chain;
  }

  /** All are judged before any is taken out, so that their order cannot matter. */
  private boolean refuse(Function<PlatformName, Optional<Refusal>> judge) {
    Map<PlatformName, Refusal> refused = new HashMap<>();
    for (PlatformName name : queues.keySet()) {
      judge.apply(name).ifPresent(refusal -> refused.put(name, refusal));
    }
    refused.forEach(
        (name, refusal) -> refusals.put(queueOf(name).removeFirst().fingerprint(), refusal));
    queues.values().removeIf(Deque::isEmpty);
    return !refused.isEmpty();
  }

  private Optional<Refusal> badChain(
      PlatformName name, String key, Function<PlatformInfo, Optional<PlatformName>> link) {
    List<PlatformName> chain = chain(name, link);
    int repeated = chain.indexOf(chain.getLast());
    // Where one platform on a cycle has another version to fall back on, only it gives way.
    if (repeated == 0
        && chain.size() > 1
        && (queueOf(name).size() > 1 || chain.stream().allMatch(on -> queueOf(on).size() == 1))) {
      String cycle = chain.stream().map(Object::toString).collect(Collectors.joining(" > "));
      return rejection("chain-cycle", key + " forms a cycle: " + cycle, "take one link out");
    }
    return repeated > LONGEST
        ? rejection(
            "chain-too-long", "its " + key + " chain is past the limit of " + LONGEST, "shorten it")
        : Optional.empty();
  }

  private Optional<Refusal> absentLender(PlatformName name) {
    return infoOf(name)
        .flatMap(PlatformInfo::borrowsHalFrom)
        .filter(lender -> !queues.containsKey(lender))
        .map(
            lender ->
                new Refusal(
                    State.WAITING,
                    Problem.of(
                        "hal-lender-absent",
                        "it borrows the HAL of " + lender + ", which is not active",
                        "drop " + lender + " into Platforms/")));
  }

  private static Optional<Refusal> rejection(String code, String cause, String mend) {
    return Optional.of(new Refusal(State.REJECTED, Problem.of(code, cause, mend)));
  }

  private Optional<PlatformInfo> infoOf(PlatformName name) {
    return queues.containsKey(name) ? queueOf(name).getFirst().info() : Optional.empty();
  }

  private Deque<Candidate> queueOf(PlatformName name) {
    return Objects.requireNonNull(queues.get(name));
  }
}
