package dev.plinth.core.extender;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.deploy.Extender.Verdict;
import dev.plinth.deploy.State;
import dev.plinth.platform.Descriptor;
import dev.plinth.platform.HostFacts;
import dev.plinth.platform.PlatformName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Version;

class AdmissionTest {
  private static Candidate candidate(long id, String name, int version, String lines) {
    var info =
        Descriptor.parse(
            PlatformName.of(name),
            "[DataDrivenPlatformInfo]\n" + lines,
            "f",
            HostFacts.ofThisMachine());
    return new Candidate(id, info, new Version(version, 0, 0), 0, Optional.empty());
  }

  private static Map<Long, Verdict> decide(Candidate... candidates) {
    return Admission.decide(List.of(candidates), Set.of()).verdicts();
  }

  @Test
  void theChainRunsFromTheOldestAncestorAndAnAbsentParentIsOnlyAName() {
    var outcome =
        Admission.decide(
            List.of(candidate(1, "C", 1, "IniParent=b"), candidate(2, "B", 1, "IniParent=A")),
            Set.of());
    assertThat(outcome.admitted().getFirst().iniChain()).hasToString("[A, B, C]");
  }

  @Test
  void aCycleRejectsItsMembersAlone() {
    var verdicts =
        decide(
            candidate(1, "A", 1, "IniParent=B"),
            candidate(2, "B", 1, "IniParent=A"),
            candidate(3, "C", 1, "IniParent=A"));
    assertThat(verdicts.get(1L).problem().orElseThrow().cause()).contains("A > B > A");
    assertThat(verdicts.get(2L).state()).isEqualTo(State.REJECTED);
    assertThat(verdicts.get(3L).state()).isEqualTo(State.ACTIVE);
  }

  @Test
  void aVersionThatWouldCloseACycleGivesWayToTheOlderOne() {
    var verdicts =
        decide(
            candidate(1, "A", 1, "IniParent=B"),
            candidate(2, "B", 1, ""),
            candidate(3, "B", 2, "IniParent=A"));
    assertThat(List.of(1L, 2L, 3L))
        .map(id -> verdicts.get(id).state())
        .containsExactly(State.ACTIVE, State.ACTIVE, State.REJECTED);
  }

  @Test
  void secrecyPassesThroughParentsAndLendersEvenThoseThatDoNotServe() {
    var verdicts =
        Admission.decide(
                List.of(
                    candidate(1, "Secret", 1, "bIsConfidential=true"),
                    candidate(2, "Child", 1, "IniParent=Secret"),
                    candidate(3, "Borrower", 1, "BorrowHalFrom=Child"),
                    candidate(4, "Orphan", 1, "IniParent=Unread"),
                    candidate(5, "Open", 1, "IniParent=Absent")),
                Set.of(PlatformName.of("Unread")))
            .verdicts();
    assertThat(List.of(1L, 2L, 3L, 4L, 5L))
        .map(id -> verdicts.get(id).confidential())
        .containsExactly(true, true, true, true, false);
  }

  @Test
  void aChainMayHaveThirtyTwoLinks() {
    List<Candidate> chain = new ArrayList<>();
    for (int i = 1; i <= 33; i++) {
      chain.add(candidate(i, "P" + i, 1, "IniParent=P" + (i - 1)));
    }
    var verdicts = Admission.decide(chain, Set.of()).verdicts();
    assertThat(verdicts.get(32L).state()).isEqualTo(State.ACTIVE);
    assertThat(verdicts.get(33L).problem().orElseThrow().code()).isEqualTo("chain-too-long");
  }

  @Property(seed = "7")
  void bundleIdsWhichFollowTheOrderOfArrivalChangeNothing(@ForAll long seed) {
    Random random = new Random(seed);
    List<Candidate> first = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      String link =
          List.of("IniParent=", "BorrowHalFrom=", "Other=").get(random.nextInt(3))
              + "P"
              + random.nextInt(5);
      first.add(
          candidate(
              i,
              "P" + random.nextInt(4),
              i,
              link + "\nbIsConfidential=" + (random.nextInt(5) == 0)));
    }
    List<Long> ids = new ArrayList<>(first.stream().map(Candidate::id).toList());
    Collections.shuffle(ids, random);
    List<Candidate> second =
        first.stream()
            .map(c -> new Candidate(ids.get((int) c.id()), c.info(), c.version(), 0, c.failure()))
            .toList()
            .reversed();
    var one = Admission.decide(first, Set.of()).verdicts();
    var other = Admission.decide(second, Set.of()).verdicts();
    assertThat(one)
        .hasSize(8)
        .allSatisfy(
            (id, verdict) -> assertThat(other.get(ids.get(id.intValue()))).isEqualTo(verdict));
  }
}
