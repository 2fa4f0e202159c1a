package dev.plinth.bench.shader;

import dev.plinth.bench.Program;
import dev.plinth.bench.Report;
import dev.plinth.bench.Report.Cost;
import dev.plinth.bench.Suite;
import dev.plinth.bench.Timing;
import dev.plinth.internal.Folders;
import dev.plinth.testing.Checkout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Whole runs of {@code shader compile} against glslc, batched on every core. */
public final class ShaderSuite implements Suite {
  private static final String PEER = "glslc";

  @Override
  public String name() {
    return "shader";
  }

  @Override
  public String title() {
    return "Shaders";
  }

  @Override
  public void run(Report report, Path work) throws Exception {
    Path corpus = Checkout.top().resolveSibling("shared/corpus/shaders");
    if (Files.isDirectory(corpus)) {
      CorpusRace real = new CorpusRace(corpus, work.resolve("corpus"));
      double[] times = Timing.millis(0, 3, real::plinth, real::peers);
      report.faster(
          real.shaders.size() + " real shaders for all 8 shader platforms",
          Cost.millis(times[0]),
          "glslc and spirv-cross",
          Cost.millis(times[1]),
          2);
    }
    double[] lean = new Race(work.resolve("lean"), 10, false).cold();
    report.faster(
        "800 permutations that share nothing", Cost.millis(lean[0]), PEER, Cost.millis(lean[1]), 1);
    Race library = new Race(work.resolve("library"), 25, true);
    double[] cold = library.cold();
    report.beside(
        "2,000 permutations on a header that is 92% unused",
        Cost.millis(cold[0]), PEER, Cost.millis(cold[1]));
    Cost unchanged = Cost.millis(Timing.millis(1, 5, () -> library.plinth(" 0 compiled"))[0]);
    report.within("The same with no change", unchanged, "a cold cache", Cost.millis(cold[0]), 0.1);
    report.note(
        """
        Every build starts from an empty cache, unless it says otherwise. The real shaders are those of the corpus, in GLSL and HLSL, that both
        sides take for every shader platform. The permutations are generated, and compiled for Vulkan in one run. glslc is one process on each
        core, with a file for each permutation. spirv-cross takes one file at a time, and runs on each core too.
        """);
    report.note(
        """
        On the real shaders, both sides compile each once for each version of Vulkan. Plinth also preprocesses it for each shader platform, whose
        capabilities differ, has glslang read each OpenGL text again, and writes a reflection and two cache entries for each output.

        Both sides run glslang, in different versions. Plinth parses no unused function and no permutation twice. Where there is neither to save,
        compiling alone takes it as long as all of glslc's run. By a profile, preprocessing adds over a third of that, and the JVM, reflection
        and the cache the rest.
        """);
  }

  private record Race(Path project, int materials, boolean shared) {
    double[] cold() throws Exception {
      Materials.write(project, materials, shared);
      int permutations = materials * Materials.PERMUTATIONS;
      int distinct = shared ? permutations * 3 / 4 : permutations;
      double[] millis =
          Timing.millis(0, 1, () -> plinth(" " + distinct + " compiled"), this::glslc);
      for (String side : List.of("ours", "theirs")) {
        if (Folders.list(project.resolve(side)).stream()
                .filter(file -> file.toString().endsWith(".spv"))
                .count()
            != permutations) {
          throw new IllegalStateException(side + " lacks outputs");
        }
      }
      return millis;
    }

    void plinth(String expected) throws Exception {
      String said =
          Program.plinth(
                  "shader",
                  "compile",
                  "--project",
                  project,
                  "--shader-platform",
                  "Linux/VULKAN_SM5")
              .with("--out", project.resolve("ours"), "--cache", project.resolve("cache"))
              .output();
      if (!said.contains(expected)) {
        throw new IllegalStateException("Expected" + expected + ":\n" + said);
      }
    }

    private void glslc() throws Exception {
      List<String> command =
          List.of(
              PEER, "-c", "--target-env=vulkan1.1", "-I", project.resolve("Shaders").toString());
      Batches.run(
          Batches.shared(command, Folders.list(project.resolve("each"))),
          Files.createDirectory(project.resolve("theirs")));
    }
  }
}
