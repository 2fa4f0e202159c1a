package dev.plinth.shader.platform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.platform.Descriptor;
import dev.plinth.platform.HostFacts;
import dev.plinth.platform.PlatformName;
import org.junit.jupiter.api.Test;

class ShaderPlatformTest {
  private static ShaderPlatform of(String lines) {
    PlatformName name = PlatformName.of("Toy");
    String text = "[DataDrivenPlatformInfo]\n[ShaderPlatform TOY_SM5]\n" + lines;
    return new ShaderPlatform(
        name, Descriptor.parse(name, text, "f", HostFacts.ofThisMachine()).sections().getFirst());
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
