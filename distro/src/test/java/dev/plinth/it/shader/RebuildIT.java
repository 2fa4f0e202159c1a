package dev.plinth.it.shader;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.paths.AtomicFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RebuildIT extends Workshop {
  @Test
  void anEditRebuildsExactlyWhatDependsOnIt() throws Exception {
    write("Shaders/Fog.glsl", "float fog() { return 0.5; }\n");
    frag(
        "Foggy",
        "V",
        "#pragma plinth permutation FOG",
        "#include \"Fog.glsl\"",
        "#if FOG\n#define V fog()\n#else\n#define V 7\n#endif");
    frag("Capable", "CAP_MAX_SAMPLERS");
    frag("Plain", "1");
    assertThat(compiled()).isEqualTo(Map.of("Foggy.frag", 2, "Capable.frag", 1, "Plain.frag", 1));
    FileTime untouched = Files.getLastModifiedTime(out.resolve("Foggy.frag.0.spv"));
    assertThat(compiled()).isEmpty();
    write("Shaders/Fog.glsl", "float fog() { return 0.25; }\n");
    assertThat(compiled()).isEqualTo(Map.of("Foggy.frag", 1));
    toy("MaxSamplers=31");
    assertThat(compiled()).isEqualTo(Map.of("Capable.frag", 1));
    assertThat(disassembled(out.resolve("Capable.frag.spv"))).contains("%float 31");
    write("Shaders/Fog.glsl", "// Thin.\n\nfloat fog() { return 0.25; }\n");
    assertThat(compiled()).isEmpty();
    assertThat(Files.getLastModifiedTime(out.resolve("Foggy.frag.0.spv"))).isEqualTo(untouched);
  }

  @Test
  void aPermutationThatLosesItsCapabilityIsSkippedAndItsFileGoes() throws Exception {
    toy("bSupportsRayTracing=true");
    frag(
        "A",
        "RAYS",
        "#pragma plinth permutation RAYS",
        "#pragma plinth permutation IDLE",
        "#pragma plinth requires bSupportsRayTracing when RAYS=1");
    assertThat(compiled()).isEqualTo(Map.of("A.frag", 2));
    assertThat(contents(out)).hasSize(5);
    toy();
    assertThat(compile().expect(0).out()).contains("\"it needs bSupportsRayTracing\": 2");
    assertThat(contents(out)).containsOnlyKeys("A.frag.0-0.spv", "A.frag.0-1.spv", "A.frag.json");
  }

  @Test
  void damagedEntriesAndOutputsAreMadeAgain() throws Exception {
    frag("A", "N", "#pragma plinth permutation N 1 2 3 4");
    compile().expect(0);
    Map<String, String> good = contents(out);
    Random random = new Random(1);
    for (Path folder : List.of(out, project.resolve("Saved/ShaderCache"))) {
      for (String name : contents(folder).keySet()) {
        byte[] bytes = Files.readAllBytes(folder.resolve(name));
        bytes[random.nextInt(bytes.length)] ^= 1;
        Files.write(
            folder.resolve(name),
            random.nextBoolean() ? bytes : Arrays.copyOf(bytes, random.nextInt(8)));
      }
    }
    Files.setLastModifiedTime(
        Files.createFile(AtomicFile.temporaryBeside(out.resolve("A.frag.json"))),
        FileTime.fromMillis(1000));
    assertThat(compiled()).isEqualTo(Map.of("A.frag", 4));
    assertThat(contents(out)).isEqualTo(good);
  }

  @Test
  void aCacheServesAnotherCheckout() throws Exception {
    write("Shaders/V.glsl", "#define V 1\n");
    frag("A", "V", "#include \"V.glsl\"");
    compile().expect(0);
    Path moved = Files.move(project.resolve("Shaders"), root.resolve("elsewhere"));
    Path shared = Files.move(project.resolve("Saved/ShaderCache"), root.resolve("shared"));
    assertThat(shader("compile", moved, "--all", "--cache", shared).expect(0).out())
        .contains("\"outputs\": 1")
        .doesNotContain("\"compiled\": 1");
  }

  @Test
  void theDepfileNamesTheHeadersTheDescriptorAndWhatItRedirectsTo() throws Exception {
    write("Config/DefaultEngine.ini", "[Renderer]\nbFields=true\n");
    toy("bSupportsDistanceFields=ini:Engine:Toy:Renderer:bFields");
    write("Shaders/my #1 $.glsl", "");
    frag("A", "1", "#include \"my #1 $.glsl\"");
    shader(
            "compile",
            "--shader-platform",
            "TOY_SM5",
            "--out",
            out,
            "--depfile",
            root.resolve("a.d"))
        .expect(0);
    assertThat(Files.readString(root.resolve("a.d")))
        .startsWith(out.resolve("A.frag.json") + ": ")
        .contains(
            "Shaders/A.frag ",
            "my\\ \\#1\\ $$.glsl",
            "Platforms/toy.jar",
            "Config/DefaultEngine.ini");
  }
}
