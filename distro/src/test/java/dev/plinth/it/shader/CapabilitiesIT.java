package dev.plinth.it.shader;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.shader.platform.ShaderPlatform;
import dev.plinth.testing.BundleJar;
import org.junit.jupiter.api.Test;

class CapabilitiesIT extends Workshop {
  @Test
  void theListAnswersConditions() throws Exception {
    drop("big.jar", platform("Big", "", "bSupportsRayTracing=true", "MaxSamplers=32"));
    assertThat(shader("list", "--where", "bSupportsRayTracing").expect(0).out())
        .contains("BIG_SM5")
        .doesNotContain("TOY_SM5");
    assertThat(shader("list", "--where", "MaxSamplers<32").out())
        .contains("TOY_SM5")
        .doesNotContain("BIG_SM5");
    shader("list", "--where", "bSupportsNanite").expect(1);
    assertThat(shader("list", "--where", "bSupportRayTracing").expect(2).err())
        .contains("did you mean bSupportsRayTracing?");
    assertThat(shader("compare").json().getAsJsonObject().keySet())
        .containsExactly("bSupportsRayTracing", "MaxSamplers");
  }

  @Test
  void aPreviewInheritsFromAnotherPlatformAndRedirectsFollowTheConfig() throws Exception {
    write("Config/DefaultEngine.ini", "[R]\nbRays=true\n");
    toy(
        "bSupportsRayTracing=ini:Engine:Toy:R:bRays",
        "bSupportsMSAA=!ini:Engine:Toy:R:bRays",
        "MaxSamplers=8");
    drop(
        "low.jar",
        BundleJar.platform(
            "Low", "[PreviewShaderPlatform LOW]", "ParentShaderPlatform=toy_sm5", "maxsamplers=4"));
    assertThat(shader("info", "LOW").expect(0).out())
        .contains(
            "\"bSupportsRayTracing\": true",
            "\"bSupportsMSAA\": false",
            "\"MaxSamplers\": 4",
            "\"preview\": true");
    assertThat(host.engine().service(ShaderPlatform.class).supports("bSupportsRayTracing"))
        .isTrue();
    write("Config/DefaultEngine.ini", "[R]\nbRays=false\n");
    eventually(
        "the redirect is read again",
        () -> shader("info", "LOW").out().contains("\"bSupportsRayTracing\": false"));
    drop("toy.jar", platform("Toy", "bIsConfidential=true"));
    assertThat(shader("info", "LOW").expect(2).err()).contains("[shader-platform-absent]");
  }

  @Test
  void aNameThatTwoPlatformsHaveNeedsItsPlatform() throws Exception {
    drop("twin.jar", BundleJar.platform("Twin", "[ShaderPlatform TOY_SM5]", "Language=Metal"));
    assertThat(shader("info", "TOY_SM5").expect(2).err()).contains("[shader-platform-ambiguous]");
    assertThat(shader("info", "twin/toy_sm5").expect(0).out()).contains("Metal");
  }
}
