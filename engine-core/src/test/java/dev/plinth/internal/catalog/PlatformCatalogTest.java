package dev.plinth.internal.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.internal.catalog.PlatformSource.Standing;
import dev.plinth.platform.PlatformName;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformCatalogTest {
  private static PlatformSource described(String name, String... lines) {
    return PlatformSource.parse(
        PlatformName.of(name), "[DataDrivenPlatformInfo]\n" + String.join("\n", lines), name);
  }

  private static PlatformSource named(String name, Standing standing) {
    return PlatformSource.named(PlatformName.of(name), standing, name);
  }

  private static PlatformCatalog catalog(PlatformSource... sources) {
    return new PlatformCatalog(List.of(sources));
  }

  @Test
  void secrecyPassesThroughParentsAndLenders() {
    PlatformCatalog catalog =
        catalog(
            described("Secret", "bIsConfidential=true"),
            described("Child", "IniParent=secret"),
            described("Borrower", "BorrowHalFrom=Child"),
            named("Unread", Standing.DOUBTFUL),
            described("Orphan", "IniParent=Unread"),
            described("Open", "IniParent=Absent"),
            described("Loop", "IniParent=Loop"));
    assertThat(catalog.confidential()).hasToString("[Borrower, Child, Orphan, Secret, Unread]");
    assertThat(catalog.lineage(List.of(PlatformName.of("Borrower")))).hasSize(3);
  }

  @Test
  void aRelativeThatMayBeASecretWhichHasLeftFailsClosed() {
    PlatformSource left =
        PlatformSource.named(PlatformName.of("Left"), Standing.FOLDER, "Game/Platforms/Left");
    assertThat(catalog(described("Toy", "BorrowHalFrom=Gone")).confidential()).hasToString("[Toy]");
    assertThat(
            catalog(left, described("Toy", "BorrowHalFrom=Left", "bIsConfidential=false"))
                .confidential())
        .hasToString("[Left, Toy]");
    assertThat(catalog(left, described("Toy", "IniParent=Left")).confidential())
        .hasToString("[Left, Toy]");
    assertThat(
            catalog(left, described("Toy", "IniParent=Left", "bIsConfidential=false"))
                .confidential())
        .isEmpty();
    assertThat(
            catalog(named("Left", Standing.FOLDER), described("Toy", "IniParent=Left"))
                .confidential())
        .isEmpty();
  }

  @Test
  void aPastDescriptorCountsUntilThereIsAPresentOne() {
    PlatformSource past = described("Toy", "bIsConfidential=true").as(Standing.PAST);
    assertThat(catalog(past).confidential()).hasToString("[Toy]");
    assertThat(catalog(past, described("Toy")).confidential()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "HostFilter=(|false",
        "HostFilter=(\\nbIsConfidential=false|false",
        "HostFilter=(\\nbIsConfidential=true ; NDA|true",
        "bIsConfidental=true|true",
        "IniParent=Secret ; NDA|true"
      })
  void aRefusedDescriptorHidesAPublicPlatformOnlyIfItMayMeanTo(String lines, boolean hidden) {
    PlatformSource refused = described("Toy", lines.replace("\\n", "\n"));
    PlatformSource secret = described("Secret", "bIsConfidential=true");
    assertThat(catalog(refused, secret).isConfidential(refused.name())).isTrue();
    assertThat(catalog(refused, secret, described("Toy")).isConfidential(refused.name()))
        .isEqualTo(hidden);
  }

  @Test
  void anActiveAliasBeatsAnInactiveNameAndANameBeatsAnAliasOfItsOwnStanding() {
    PlatformSource active =
        described("Desk", "PlatformNameAliases=Desk64,Other").as(Standing.ACTIVE);
    PlatformCatalog catalog =
        catalog(
            named("Desk64", Standing.FOLDER),
            active,
            described("Other").as(Standing.ACTIVE),
            named("Bare", Standing.FOLDER));
    assertThat(catalog.find("desk64")).contains(active.name());
    assertThat(catalog.find("other")).contains(PlatformName.of("Other"));
    assertThat(catalog.names()).hasToString("[Bare, Desk, Other]");
    assertThat(List.of("Bare", "Desk64")).map(catalog::isClassified).containsExactly(false, true);
  }

  @Test
  void anAudienceIsSparedTheTermsOfItsLineageAndEverybodyThoseOfPublicPlatforms() {
    PlatformCatalog catalog =
        catalog(
            described("Open", "[ShaderPlatform SHARED]"),
            described(
                "Kite",
                "bIsConfidential=true",
                "[ShaderPlatform SHARED]",
                "[Audit]",
                "CodeNames=Heron"),
            described("Glider", "BorrowHalFrom=Kite"),
            described("Rival", "bIsConfidential=true"));
    assertThat(catalog.termsHiddenFrom(List.of()).keySet())
        .containsExactly("Glider", "Heron", "Kite", "Rival");
    assertThat(catalog.termsHiddenFrom(List.of(PlatformName.of("Glider"))).keySet())
        .containsExactly("Rival");
  }
}
