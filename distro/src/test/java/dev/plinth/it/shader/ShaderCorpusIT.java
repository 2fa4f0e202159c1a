package dev.plinth.it.shader;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.plinth.internal.Folders;
import dev.plinth.it.shader.Validators.Pair;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Real shaders, for every shader platform and before outside judges. It takes a seeded sample of
 * the corpus's folders, or all of them with {@code -Dplinth.shaderCorpus=all}.
 */
class ShaderCorpusIT {
  private static final int SAMPLE = 2;

  @TempDir Path project;
  private final List<Path> files = new ArrayList<>();
  private final List<Pair> pairs = new ArrayList<>();
  private final Map<String, Integer> counts = new TreeMap<>();

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void eachIsValidOrRefusedAndEachPairFits(boolean optimize) throws Exception {
    copySample(Checkout.corpus("shaders"), new Random(optimize ? 2 : 1));
    Outcome outcome =
        Launcher.plinth("--project", project)
            .run("shader", "compile", "--all", "--json", "--optimize=" + optimize);
    assertThat(outcome.status()).as(outcome.err()).isIn(0, 1);
    List<JsonElement> results = outcome.json().getAsJsonObject().getAsJsonArray("shaders").asList();
    for (JsonElement result : results) {
      JsonObject built = result.getAsJsonObject();
      if (built.getAsJsonArray("errors").isEmpty()) {
        accepted(built);
      } else {
        refused(built);
      }
    }
    counts.forEach(
        (what, count) -> System.out.println("optimize=" + optimize + " " + what + ": " + count));
    assertThat(files.size()).isGreaterThan(results.size() * 9 / 10);
    assertThat(pairs).isNotEmpty();
    assertThat(Validators.faults(files, pairs, project)).isEmpty();
  }

  private void copySample(Path corpus, Random random) throws IOException {
    boolean all = "all".equals(System.getProperty("plinth.shaderCorpus"));
    for (String language : List.of("glsl", "hlsl")) {
      List<Path> folders = new ArrayList<>(Folders.list(corpus.resolve(language)));
      Collections.shuffle(folders, random);
      for (Path folder : all ? folders : folders.subList(0, SAMPLE)) {
        Path copy =
            Files.createDirectories(project.resolve("Shaders").resolve(corpus.relativize(folder)));
        for (Path file : Folders.list(folder)) {
          Files.copy(file, copy.resolve(file.getFileName()));
        }
      }
    }
  }

  private void accepted(JsonObject built) throws IOException {
    Path file = Path.of(built.getAsJsonArray("files").get(0).getAsString());
    if (Validators.isBeyondGlslang(file)) {
      count(built, "outputs that nothing here can judge");
    } else {
      files.add(file);
      count(built, "outputs");
    }
    Path fragment = file.resolveSibling(Folders.name(file).replace(".vert.", ".frag."));
    if (Validators.stageOf(file).equals("vert") && Files.exists(fragment)) {
      // Otherwise a geometry or tessellation shader stands between them.
      if (variables(file, "outputs").containsAll(variables(fragment, "inputs"))) {
        pairs.add(new Pair(file, fragment));
        count(built, "pairs");
      } else {
        count(
            built,
            "not a pair in the source: "
                + Folders.name(file.getParent())
                + "/"
                + Folders.name(file));
      }
    }
  }

  /** Either the language lacks something, or glslc refuses the source too. */
  private void refused(JsonObject built) throws Exception {
    JsonObject error = built.getAsJsonArray("errors").get(0).getAsJsonObject();
    Path source = Path.of(built.get("source").getAsString());
    count(built, "refused " + project.relativize(source) + ", as " + error.get("cause"));
    if (!List.of("shader-translation", "shader-slot").contains(error.get("code").getAsString())) {
      boolean newer = built.get("shaderPlatform").getAsString().endsWith("SM6");
      Launcher.of(Checkout.program("glslc"))
          .in(project)
          .run(
              "-c",
              "--target-env=vulkan1." + (newer ? 2 : 1),
              "-fshader-stage="
                  + Validators.stageOf(source.resolveSibling(Folders.name(source) + ".")),
              source)
          .expect(1);
    }
  }

  private void count(JsonObject built, String what) {
    counts.merge(built.get("shaderPlatform").getAsString() + " " + what, 1, Integer::sum);
  }

  private static Set<String> variables(Path output, String side) throws IOException {
    Path index = output.resolveSibling(Folders.name(output).replaceFirst("\\w+$", "json"));
    JsonObject reflection =
        JsonParser.parseString(Files.readString(index))
            .getAsJsonObject()
            .getAsJsonArray("reflections")
            .get(0)
            .getAsJsonObject();
    Set<String> variables = new HashSet<>();
    for (JsonElement variable : reflection.getAsJsonArray(side)) {
      variables.add(
          variable.getAsJsonObject().get("location")
              + " "
              + variable.getAsJsonObject().get("type"));
    }
    return variables;
  }
}
