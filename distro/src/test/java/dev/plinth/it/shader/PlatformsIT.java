package dev.plinth.it.shader;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.shader.compiler.ShaderFormat;
import dev.plinth.testing.BundleJar;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlatformsIT extends Workshop {
  private static BundleJar withFormat(String name, String body) {
    return BundleJar.platform(name, "[ShaderPlatform OWN]", "Language=Own")
        .imports("dev.plinth.shader.compiler", "dev.plinth.shader.platform")
        .declares(ShaderFormat.class, "own.Format", "Own")
        .code(
            """
            package own;
            import dev.plinth.shader.compiler.*;
            public class Format implements ShaderFormat {
              public String extension() { return "own"; }
              public ShaderCode translate(ShaderCode spirv, dev.plinth.shader.platform.ShaderPlatform platform) {
                return new ShaderCode((%s).getBytes(), spirv.reflection());
              }
            }
            """
                .formatted(body));
  }

  @Test
  void aPlatformWithARandomNameCanBeCompiledForAtOnce() throws Exception {
    String name = "P" + Long.toString(new Random().nextLong(1L << 40, Long.MAX_VALUE), 36);
    frag("A", "CAP_NOSES + PLATFORM_" + name.toUpperCase(Locale.ROOT));
    shader("compile", "--platform", name).expect(2);
    drop("new.jar", platform(name, "", "Noses=40"));
    shader("compile", "--shader-platform", name + "_SM5", "--out", out).expect(0);
    assertThat(disassembled(out.resolve("A.frag.spv"))).contains("%float 41");
  }

  @Test
  void aBundlesFormatServesOnlyItsFamilyAndMissesTheCacheWhenRebuilt() throws Exception {
    frag("A", "1");
    drop("own.jar", withFormat("Own", "\"first \" + spirv.reflection().stage()"));
    shader("compile", "--shader-platform", "OWN", "--out", out).expect(0);
    assertThat(out.resolve("A.frag.own")).hasContent("first frag");
    drop("own.jar", withFormat("Own", "\"second\""));
    shader("compile", "--shader-platform", "OWN", "--out", out).expect(0);
    assertThat(out.resolve("A.frag.own")).hasContent("second");
    drop("own.jar", withFormat("Own", "\"\".substring(1)"));
    assertThat(shader("compile", "--shader-platform", "OWN").expect(1).err())
        .contains("[shader-format-failed]");
    toy("[ShaderPlatform STRANGER]", "Language=Own");
    assertThat(shader("compile", "--shader-platform", "STRANGER").expect(2).err())
        .contains("[shader-format-absent]");
  }

  @Test
  void aConfidentialPlatformsDefineReachesOnlyAModuleThatAllowsIt() throws Exception {
    drop("toy.jar", platform("Toy", "bIsConfidential=true"));
    write(
        "Config/DefaultModules.ini",
        "[Module Trusted]\nbAllowConfidentialPlatformDefines=true\n[Module Tool]\nType=Editor\n");
    String test = "#ifdef PLATFORM_TOY\n#define V 5\n#else\n#define V 6\n#endif";
    frag("Plain", "V", test);
    frag("Trusted", "V", "#pragma plinth module Trusted", test);
    frag("Tool", "V", "#pragma plinth module Tool", test);
    compile().expect(0);
    assertThat(disassembled(out.resolve("Plain.frag.spv"))).contains("%float 6");
    assertThat(disassembled(out.resolve("Trusted.frag.spv"))).contains("%float 5");
    assertThat(out.resolve("Tool.frag.spv")).doesNotExist();
  }

  @Test
  void compilingForAllKeepsAConfidentialPlatformOutOfSharedPlaces() throws Exception {
    drop("secret.jar", platform("Secret", "bIsConfidential=true", "MaxSamplers=99"));
    frag("A", "CAP_MAX_SAMPLERS");
    shader(
            "compile",
            "--all",
            "--out",
            out,
            "--cache",
            out.resolve("cache"),
            "--depfile",
            out.resolve("all.d"))
        .expect(0);
    Path saved = project.resolve("Platforms/Secret/Saved");
    String secret =
        Files.readString(saved.resolve("Shaders/Secret/SECRET_SM5/A.frag.spv"), ISO_8859_1);
    assertThat(contents(out).toString())
        .contains("Toy/TOY_SM5/A.frag.spv")
        .doesNotContainIgnoringCase("secret")
        .doesNotContain(secret);
    assertThat(saved.resolve("ShaderCache")).isNotEmptyDirectory();
    assertThat(saved.resolve(".gitignore")).exists();
  }
}
