package dev.plinth.internal.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.Problem;
import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.State;
import dev.plinth.internal.catalog.PlatformSource;
import dev.plinth.internal.deploy.Candidate.Location;
import dev.plinth.internal.deploy.Candidate.Refusal;
import dev.plinth.platform.PlatformName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Version;

class ResolverTest {
  private static final Refusal UNRESOLVED =
      new Refusal(State.WAITING, Problem.of("import-absent", "", ""));

  private final List<Candidate> files = new ArrayList<>();
  private final List<Candidate> lastGood = new ArrayList<>();
  private final Set<String> unusable = new HashSet<>();

  @Test
  void theHighestUsableVersionServesAndOnlyThoseUpToItAreTried() {
    add("a1.jar", "A", 1, "");
    add("a2.jar", "a", 2, "");
    unusable.add(add("a3.jar", "A", 3, "").fingerprint());
    assertThat(states())
        .containsExactly("a1.jar shadowed", "a2.jar active", "a3.jar import-absent");
    assertThat(resolver().tried()).extracting(Candidate::file).hasToString("[a3.jar, a2.jar]");
  }

  @Test
  void equalVersionsTieUnlessTheirBytesAreEqual() {
    add("a.jar", "A", 1, "");
    add("b.jar", "A", 2, "Mark=1");
    add("c.jar", "A", 2, "Mark=2");
    add("copy.jar", "A", 1, "");
    assertThat(states())
        .containsExactly(
            "a.jar active", "b.jar version-tie", "c.jar version-tie", "copy.jar shadowed");
  }

  @Test
  void aLastGoodVersionServesWhileItsReplacementCannot() {
    lastGood.add(platform("a.jar", "A", 3, ""));
    unusable.add(add("a.jar", "A", 2, "").fingerprint());
    assertThat(list().getFirst().lastGood()).contains("3.0.0");
    unusable.clear();
    assertThat(resolver().serving()).isEqualTo(files);
  }

  @Test
  void aFileThatNowGivesAnotherPlatformKeepsNothingOfTheOldOne() {
    lastGood.add(platform("a.jar", "Old", 1, ""));
    add("a.jar", "New", 1, "");
    assertThat(resolver().serving()).isEqualTo(files);
  }

  @Test
  void theChainRunsFromTheOldestAncestorAndAnAbsentParentIsOnlyAName() {
    add("c.jar", "C", 1, "IniParent=b");
    add("b.jar", "B", 1, "IniParent=A");
    assertThat(resolver().iniChain(PlatformName.of("C"))).hasToString("[A, B, C]");
  }

  @Test
  void aCycleRejectsItsMembersAlone() {
    add("a.jar", "A", 1, "IniParent=B");
    add("b.jar", "B", 1, "IniParent=A");
    add("c.jar", "C", 1, "IniParent=A");
    add("d.jar", "D", 1, "BorrowHalFrom=A");
    assertThat(states())
        .containsExactly(
            "a.jar chain-cycle", "b.jar chain-cycle", "c.jar active", "d.jar hal-lender-absent");
    assertThat(list().getFirst().reason()).contains("A > B > A");
  }

  @Test
  void aVersionThatWouldCloseACycleGivesWayToTheOlderOne() {
    add("a.jar", "A", 1, "IniParent=B");
    add("b1.jar", "B", 1, "");
    add("b2.jar", "B", 2, "IniParent=A");
    assertThat(states()).containsExactly("a.jar active", "b1.jar active", "b2.jar chain-cycle");
  }

  @Test
  void aChainMayHaveThirtyTwoLinks() {
    for (int i = 1; i <= 33; i++) {
      add(i + ".jar", "P" + i, 1, "IniParent=P" + (i - 1));
    }
    assertThat(states()).endsWith("32.jar active", "33.jar chain-too-long");
  }

  @Test
  void aJarInAFolderGoesWithThatFolderAlone() {
    add("A", "A", 1, "");
    BundleHeaders library =
        new BundleHeaders(
            "lib",
            Version.emptyVersion,
            Optional.empty(),
            Deployment.Kind.LIBRARY,
            Optional.empty());
    Location inside = new Location(Path.of("A/lib.jar"), false, false, Optional.of(Path.of("A")));
    files.add(Candidate.of(inside, "lib", Optional.of(library), Optional.empty()));
    assertThat(resolver().members(PlatformName.of("A"))).containsExactly(files.getLast());
    add("a2.jar", "A", 2, "");
    assertThat(states()).containsExactly("A shadowed", "lib.jar owner-absent", "a2.jar active");
    assertThat(resolver().tried()).containsExactly(files.getLast());
  }

  @Property(seed = "7")
  void theOrderOfTheFilesChangesNothing(@ForAll long seed) {
    Random random = fill(seed);
    List<Deployment> before = list();
    Collections.shuffle(files, random);
    assertThat(list()).containsExactlyInAnyOrderElementsOf(before);
  }

  /** A host that has never installed a file must decide as one that still has it. */
  @Property(seed = "7")
  void whatWasNotTriedChangesNothing(@ForAll long seed) {
    fill(seed);
    List<Deployment> before = list();
    Resolver resolver = resolver();
    files.forEach(file -> unusable.add(file.fingerprint()));
    ResolverTest again = new ResolverTest();
    again.fill(seed);
    resolver.tried().stream()
        .map(Candidate::fingerprint)
        .filter(tried -> !again.unusable.contains(tried))
        .forEach(unusable::remove);
    assertThat(list()).isEqualTo(before);
  }

  private Random fill(long seed) {
    Random random = new Random(seed);
    files.clear();
    unusable.clear();
    for (int i = 0; i < 8; i++) {
      String link =
          List.of("IniParent=", "BorrowHalFrom=", "Other=").get(random.nextInt(3))
              + "P"
              + random.nextInt(5);
      Candidate file =
          add(
              i + ".jar",
              "P" + random.nextInt(4),
              random.nextInt(6),
              link + "\nbIsConfidential=" + (random.nextInt(5) == 0));
      if (random.nextInt(5) == 0) {
        unusable.add(file.fingerprint());
      }
    }
    return random;
  }

  private Candidate add(String file, String name, int version, String lines) {
    files.add(platform(file, name, version, lines));
    return files.getLast();
  }

  private static Candidate platform(String file, String name, int version, String lines) {
    PlatformName platform = PlatformName.of(name);
    return Candidate.of(
        new Location(Path.of(file), false, false, Optional.empty()),
        name + version + lines,
        Optional.of(
            new BundleHeaders(
                name,
                new Version(version, 0, 0),
                Optional.of(platform),
                Deployment.Kind.PLATFORM,
                Optional.empty())),
        Optional.of(PlatformSource.parse(platform, "[DataDrivenPlatformInfo]\n" + lines, file)));
  }

  private Resolver resolver() {
    return Resolver.of(
        new Resolver.Contents(files, lastGood, List.of()),
        file -> !unusable.contains(file.fingerprint()));
  }

  private List<Deployment> list() {
    Resolver resolver = resolver();
    return files.stream()
        .map(file -> resolver.listed(file, resolver.catalog(), _ -> UNRESOLVED))
        .toList();
  }

  private List<String> states() {
    return list().stream()
        .map(
            row ->
                row.file().getFileName() + " " + row.problem().map(Problem::code).orElse("active"))
        .toList();
  }
}
