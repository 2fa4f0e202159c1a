package dev.plinth.platform;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.PlinthException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DescriptorTest {
  private static final PlatformName TOY = PlatformName.of("Toy");
  private static final HostFacts HOST = new HostFacts("hostos 11", "arm", "1");

  private static PlatformInfo parse(String lines) {
    return Descriptor.parse(TOY, "[DataDrivenPlatformInfo]\n" + lines, "toy.ini", HOST);
  }

  @Test
  void flavoursAndBuildNamesAreAliases() {
    PlatformInfo info =
        parse(
            "PlatformNameAliases=Plaything, Doll Top\nUBTPlatformName=Toy64\n[PlatformInfo Toy32]\nPlatformGroupName=Desktop\n[PlatformInfo Toy]");
    assertThat(info.aliases()).containsExactly("Doll", "Plaything", "Top", "Toy32", "Toy64");
    assertThat(info.groups()).containsExactly("Desktop");
  }

  @Test
  void unknownKeysAndRepeatedKeysAreKeptInAnyCase() {
    PlatformInfo info =
        parse(
            "Colour=red\nAdditionalRestrictedFolders=A\n[Other]\n[datadrivenplatforminfo]\nadditionalrestrictedfolders=B\n+Odd=${a/x}");
    assertThat(info.main().text("COLOUR")).contains("red");
    assertThat(info.additionalRestrictedFolders()).containsExactly("A", "B");
    assertThat(info.main().text("+Odd")).contains("$a/x");
  }

  @Test
  void aHostPrefixIsTheFallbackInTheMainSectionAndWinsInAFlavour() {
    PlatformInfo info =
        parse(
            "HostOS:A=host\nA=plain\nHostOS:B=host\nOther:C=other\nHostOS:IniParent=P\n[PlatformInfo T]\nHostOS:A=host\nA=plain");
    assertThat(info.main().text("A")).contains("plain");
    assertThat(info.main().text("B")).contains("host");
    assertThat(info.main().text("C")).isEmpty();
    assertThat(info.iniParent()).isEmpty();
    assertThat(info.flavours().getFirst().text("A")).contains("host");
  }

  @Test
  void emptyValuesAndRedirectsLeaveTheDefault() {
    PlatformInfo info = parse("bCanUseCrashReporter=\nbSupportsTouch=ini:Engine:Toy:S:K");
    assertThat(info.has("bCanUseCrashReporter")).isTrue();
    assertThat(info.has("bSupportsTouch")).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bIsConfidential=true ; NDA",
        "bIsConfidential=ture",
        "bIsConfidential=",
        "bIsConfidential=ini:Engine:Toy:S:K",
        "bIsConfidental=true",
        "IsConfidential=true",
        "Confidential=true",
        "bIsConfidential",
        "bIsConfidential: true",
        "+bIsConfidential=true",
        "HostOS:bIsConfidential=true",
        "; note \\\nbIsConfidential=true",
        "Note={\nbIsConfidential=true",
        "[ShaderPlatform S]\nbIsConfidential=true",
        "bIsConfidential=true\nbIsConfidential=false",
        "A=b\0\nbIsConfidential=true"
      })
  void aFlagThatUnrealWouldReadAsFalseIsRefused(String lines) {
    assertThatThrownBy(() -> parse(lines))
        .isInstanceOfSatisfying(
            PlinthException.class,
            e -> {
              assertThat(e.problem().code()).startsWith("confidential-");
              assertThat(e.problem().line()).isGreaterThan(1);
            });
  }

  @Property(seed = "11")
  void noSlipOfOneLetterMakesAPlatformPublic(
      @ForAll @IntRange(max = 19) int at,
      @ForAll @CharRange(from = 'a', to = 'z') char typo,
      @ForAll boolean drop) {
    String line = "bIsConfidential=true";
    String slipped = line.substring(0, at) + (drop ? "" : typo) + line.substring(at + 1);
    try {
      assertThat(parse(slipped).declaresConfidential()).as(slipped).isTrue();
    } catch (PlinthException refused) {
      assertThat(refused.problem().code()).startsWith("confidential-");
    }
  }

  @Test
  void commentsAndLongerKeysAreNoSlips() {
    assertThat(
            parse(
                    ";bIsConfidential=true\nbAllowConfidentialPlatformDefines=true\nNote=it is confidential")
                .declaresConfidential())
        .isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "IniParent=Secret ; NDA,descriptor-name",
    "BorrowHalFrom=../x,descriptor-name",
    "HostFilter=os.name=a,descriptor-filter"
  })
  void keysThatPlinthActsOnMustBeSound(String line, String code) {
    assertThatThrownBy(() -> parse(line))
        .hasMessageStartingWith("toy.ini:2:")
        .hasMessageContaining(code);
  }

  @Test
  void anIndentedMainHeaderIsNoHeader() {
    assertThatThrownBy(() -> Descriptor.parse(TOY, " [DataDrivenPlatformInfo]", "f", HOST))
        .hasMessageContaining("descriptor-section");
  }

  @Test
  void encodingsAndLineEndsMakeNoDifference() throws IOException {
    String text = "[DataDrivenPlatformInfo]\nbIsConfidential=True\n\nName=Zo\u00eb\n";
    PlatformInfo clean = Descriptor.parse(TOY, text, "f", HOST);
    for (byte[] bytes :
        List.of(
            text.replace("\n", "\r\n").getBytes(UTF_16),
            ("\uFEFF" + text.replace('\n', '\r')).getBytes(UTF_8))) {
      assertThat(Descriptor.read(TOY, new ByteArrayInputStream(bytes), "f")).isEqualTo(clean);
    }
  }

  @Test
  void anOverlayClearsTheParentButNeverTheSecrecy() {
    PlatformInfo merged =
        Descriptor.overlay(
            parse("IniParent=P\nA=1\nB=1\nbIsConfidential=true"),
            parse("IniParent=\nA=\nB=2\nbIsConfidential=false"));
    assertThat(merged.iniParent()).isEmpty();
    assertThat(merged.main().text("A")).contains("1");
    assertThat(merged.main().text("B")).contains("2");
    assertThat(merged.declaresConfidential()).isTrue();
  }

  @Test
  void namesIgnoreCaseAndHaveALimit() {
    assertThat(PlatformName.of("TOY")).isEqualTo(TOY).hasSameHashCodeAs(TOY).hasToString("TOY");
    assertThat(List.of("A", "a".repeat(64), "P5")).allMatch(PlatformName::isValid);
    assertThat(List.of("", "5P", "a".repeat(65), "a-b", "\u00e9")).noneMatch(PlatformName::isValid);
  }
}
