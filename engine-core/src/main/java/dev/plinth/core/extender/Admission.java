package dev.plinth.core.extender;

import dev.plinth.Problem;
import dev.plinth.deploy.Extender.Verdict;
import dev.plinth.deploy.State;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Decides which bundle gives each platform. The outcome does not depend on the order of arrival.
 */
final class Admission {
  private static final int LONGEST_CHAIN = 32;
  private static final Comparator<Candidate> PREFERRED_FIRST =
      Comparator.comparingInt(Candidate::rank)
          .thenComparing(Candidate::version, Comparator.reverseOrder())
          .thenComparingLong(Candidate::id);

  /**
   * A platform that is to be active.
   *
   * @param iniChain the oldest ancestor first
   * @param halChain the platform itself, and then each lender in turn
   */
  record Admitted(List<PlatformName> iniChain, List<Candidate> halChain, boolean confidential) {}

  record Outcome(List<Admitted> admitted, Map<Long, Verdict> verdicts) {}

  /** For each name, the candidates that are still in the running. The first would serve. */
  private final Map<PlatformName, Deque<Candidate>> queues = new LinkedHashMap<>();

  private final Map<Candidate, Verdict> refused = new HashMap<>();
  private final Map<PlatformName, List<PlatformInfo>> refusedByName = new HashMap<>();
  private final Set<PlatformName> confidentialFiles;

  private Admission(Set<PlatformName> confidentialFiles) {
    this.confidentialFiles = confidentialFiles;
  }

  static Outcome decide(List<Candidate> candidates, Set<PlatformName> confidentialFiles) {
    Admission admission = new Admission(confidentialFiles);
    List<Candidate> sorted = new ArrayList<>(candidates);
    sorted.sort(PREFERRED_FIRST);
    for (Candidate candidate : sorted) {
      admission
          .queues
          .computeIfAbsent(candidate.info().name(), _ -> new ArrayDeque<>(2))
          .add(candidate);
    }
    for (Candidate candidate : sorted) {
      candidate.failure().ifPresent(problem -> admission.refuse(candidate, State.FAILED, problem));
    }
    boolean changed = true;
    while (changed) {
      changed =
          admission.refuseBadChains("IniParent", PlatformInfo::iniParent)
              || admission.refuseBadChains("BorrowHalFrom", PlatformInfo::borrowsHalFrom)
              || admission.refuseLoneBorrowers();
    }
    return admission.outcome();
  }

  private boolean refuseBadChains(String key, Function<PlatformInfo, Optional<PlatformName>> link) {
    Map<Candidate, Problem> bad = new HashMap<>();
    for (Deque<Candidate> queue : queues.values()) {
      Candidate candidate = queue.getFirst();
      List<PlatformName> chain = chain(candidate, link);
      boolean closes = chain.indexOf(chain.getLast()) < chain.size() - 1;
      if (closes && chain.getLast().equals(chain.getFirst())) {
        // Where one platform on the cycle has another version to fall back on, only it gives way.
        if (queue.size() > 1 || chain.stream().allMatch(name -> queueOf(name).size() == 1)) {
          String cycle = chain.stream().map(Object::toString).collect(Collectors.joining(" > "));
          bad.put(
              candidate,
              Problem.of("chain-cycle", key + " forms a cycle: " + cycle, "take one link out"));
        }
      } else if (!closes && chain.size() > LONGEST_CHAIN + 1) {
        bad.put(
            candidate,
            Problem.of(
                "chain-too-long",
                "its " + key + " chain is past the limit of " + LONGEST_CHAIN,
                "shorten it"));
      }
    }
    bad.forEach((candidate, problem) -> refuse(candidate, State.REJECTED, problem));
    return !bad.isEmpty();
  }

  private boolean refuseLoneBorrowers() {
    List<Candidate> lone = new ArrayList<>();
    for (Deque<Candidate> queue : queues.values()) {
      Optional<PlatformName> lender = queue.getFirst().info().borrowsHalFrom();
      if (lender.isPresent() && !queues.containsKey(lender.get())) {
        lone.add(queue.getFirst());
      }
    }
    for (Candidate candidate : lone) {
      PlatformName lender = candidate.info().borrowsHalFrom().orElseThrow();
      refuse(
          candidate,
          State.WAITING,
          Problem.of(
              "hal-lender-absent",
              "it borrows the HAL of " + lender + ", which is not active",
              "drop " + lender + " into Platforms/"));
    }
    return !lone.isEmpty();
  }

  /** The candidate's name and those it links to, up to an end, a repeat, or one past the limit. */
  private List<PlatformName> chain(
      Candidate start, Function<PlatformInfo, Optional<PlatformName>> link) {
    List<PlatformName> chain = new ArrayList<>(List.of(start.info().name()));
    Optional<PlatformName> next = link.apply(start.info());
    while (next.isPresent() && chain.size() <= LONGEST_CHAIN + 1) {
      Candidate serving = queueOf(next.get()).peekFirst();
      boolean repeat = chain.contains(next.get());
      chain.add(serving == null ? next.get() : serving.info().name());
      next = serving == null || repeat ? Optional.empty() : link.apply(serving.info());
    }
    return chain;
  }

  private void refuse(Candidate candidate, State state, Problem problem) {
    PlatformName name = candidate.info().name();
    Deque<Candidate> queue = queueOf(name);
    queue.removeIf(other -> other.id() == candidate.id());
    if (queue.isEmpty()) {
      queues.remove(name);
    }
    refused.put(candidate, new Verdict(state, Optional.of(problem), false));
    refusedByName.computeIfAbsent(name, _ -> new ArrayList<>()).add(candidate.info());
  }

  private Outcome outcome() {
    List<Admitted> admitted = new ArrayList<>();
    Map<Long, Verdict> verdicts = new HashMap<>();
    for (Deque<Candidate> queue : queues.values()) {
      Candidate serving = queue.removeFirst();
      for (Candidate other : queue) {
        Problem problem = Problem.of("shadowed", "version " + serving.version() + " serves", "");
        refused.put(other, new Verdict(State.SHADOWED, Optional.of(problem), false));
      }
      queue.addFirst(serving);
      boolean confidential = isConfidential(serving.info(), new HashSet<>());
      List<Candidate> givers = new ArrayList<>();
      for (PlatformName giver : chain(serving, PlatformInfo::borrowsHalFrom)) {
        givers.add(queueOf(giver).getFirst());
      }
      admitted.add(
          new Admitted(
              List.copyOf(chain(serving, PlatformInfo::iniParent).reversed()),
              givers,
              confidential));
      verdicts.put(serving.id(), new Verdict(State.ACTIVE, Optional.empty(), confidential));
    }
    refused.forEach(
        (candidate, verdict) ->
            verdicts.put(
                candidate.id(),
                new Verdict(
                    verdict.state(),
                    verdict.problem(),
                    isConfidential(candidate.info(), new HashSet<>()))));
    return new Outcome(admitted, verdicts);
  }

  private boolean isConfidential(PlatformInfo info, Set<PlatformName> seen) {
    return info.declaresConfidential()
        || isConfidential(info.iniParent(), seen)
        || isConfidential(info.borrowsHalFrom(), seen);
  }

  /**
   * A parent or lender that is not active still passes its secrecy on, from any file of its name.
   */
  private boolean isConfidential(Optional<PlatformName> relative, Set<PlatformName> seen) {
    if (relative.isEmpty() || !seen.add(relative.get())) {
      return false;
    }
    PlatformName name = relative.get();
    Candidate serving = queueOf(name).peekFirst();
    if (seen.size() > 8 * LONGEST_CHAIN) {
      return true;
    }
    if (serving != null) {
      return isConfidential(serving.info(), seen);
    }
    return confidentialFiles.contains(name)
        || refusedByName.getOrDefault(name, List.of()).stream()
            .anyMatch(info -> isConfidential(info, seen));
  }

  private Deque<Candidate> queueOf(PlatformName name) {
    Deque<Candidate> queue = queues.get(name);
    return queue == null ? new ArrayDeque<>(0) : queue;
  }
}
