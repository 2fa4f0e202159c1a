package dev.plinth.shader.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.platform.Descriptor;
import dev.plinth.platform.HostFacts;
import dev.plinth.platform.PlatformName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShaderPlatformTest {
  private static ShaderPlatform of(String lines) {
    PlatformName name = PlatformName.of("Toy");
    String text = "[DataDrivenPlatformInfo]\n[ShaderPlatform TOY_SM5]\n" + lines;
    return new ShaderPlatform(
        name, Descriptor.parse(name, text, "f", HostFacts.ofThisMachine()).sections().getFirst());
  }

  @Test
  void eitherBindlessKeyAnswersForTheOther() {
    assertThat(of("bSupportsBindless=true").bindless()).isEqualTo(Bindless.AllShaderTypes);
    assertThat(of("BindlessSupport=allshadertypes").supports("bSupportsBindless")).isTrue();
    assertThat(of("BindlessSupport=RayTracingOnly").supports("bSupportsBindless")).isFalse();
    assertThat(of("BindlessSupport=RayTracingOnly").supports("BindlessSupport")).isTrue();
    assertThat(of("").bindless()).isEqualTo(Bindless.Unsupported);
  }

  @ParameterizedTest
  @CsvSource({
    "!bIsPC, true",
    "bSupportsMSAA=false, false",
    "MaxFeatureLevel>ES3_1, true",
    "MaxFeatureLevel>=sm6, false",
    "MaxSamplers <= 16, true",
    "bSupportsWaveOperations, true",
    "bSupportsWaveOperations>=RuntimeGuaranteed, false",
    "Language==metal, true",
    "Language!=Metal, false",
    "Noses>0, false"
  })
  void conditionsAreAnsweredByType(String condition, boolean met) {
    ShaderPlatform shader =
        of("Language=Metal\nMaxFeatureLevel=SM5\nbSupportsWaveOperations=RuntimeDependent");
    assertThat(Requirement.parse(condition).isMetBy(shader)).isEqualTo(met);
  }

  @ParameterizedTest
  @CsvSource({"a b", "MaxSamplers>", "MaxSamplers>many", "Language>Metal", "bIsPC=ture"})
  void aConditionWithNoMeaningIsRefused(String condition) {
    assertThatThrownBy(() -> Requirement.parse(condition))
        .hasMessageContaining("[shader-condition]");
  }

  @Test
  void keysThatAreNotSetHaveTheirDefaults() {
    ShaderPlatform bare = of("");
    assertThat(bare.supports("bSupportsMSAA")).isTrue();
    assertThat(bare.supports("bSupportsRayTracing")).isFalse();
    assertThat(bare.number("maxsamplers")).isEqualTo(16);
    assertThat(bare.text("Language")).isEmpty();
  }

  @Test
  void someKeysHaveThreeValuesDespiteTheirPrefix() {
    ShaderPlatform shader = of("bSupportsWaveOperations=runtimedependent");
    assertThat(shader.support("bSupportsWaveOperations")).isEqualTo(Support.RuntimeDependent);
    assertThat(shader.supports("bSupportsWaveOperations")).isTrue();
    assertThat(shader.support("bSupportsRealTypes")).isEqualTo(Support.Unsupported);
  }

  @Test
  void anyOtherKeyCanBeAsked() {
    ShaderPlatform shader = of("bHasSmell=Yes\nNoses=2\nbSupportsMSAA=false");
    assertThat(shader.supports("bHasSmell")).isTrue();
    assertThat(shader.number("Noses")).isEqualTo(2);
    assertThat(shader.supports("bSupportsMSAA")).isFalse();
  }
}
