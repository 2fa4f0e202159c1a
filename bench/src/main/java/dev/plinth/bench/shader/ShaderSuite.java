package dev.plinth.bench.shader;

import dev.plinth.bench.Program;
import dev.plinth.bench.Report;
import dev.plinth.bench.Report.Cost;
import dev.plinth.bench.Suite;
import dev.plinth.bench.Timing;
import dev.plinth.internal.Folders;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
    Race library = new Race(work.resolve("library"), 25, true, List.of());
    double[] cold = library.cold();
    report.faster(
        "2,000 permutations, cold cache", Cost.millis(cold[0]), PEER, Cost.millis(cold[1]), 2);
    Cost unchanged = Cost.millis(Timing.millis(1, 5, () -> library.plinth(" 0 compiled"))[0]);
    report.within(
        "the same with no change",
        unchanged,
        "Plinth from a cold cache",
        Cost.millis(cold[0]),
        0.1);
    report.within("the same with no change", unchanged, PEER, Cost.millis(cold[1]), 0.1);
    beside(
        report,
        "400 permutations with -O",
        new Race(work.resolve("optimised"), 5, true, List.of("-O")));
    beside(
        report,
        "800 permutations, all distinct, with no unused code",
        new Race(work.resolve("lean"), 10, false, List.of()));
    report.note(
        """
        The shaders are generated: a lit surface and 8 effects out of a header of 96, in 80 permutations \
        of which a quarter repeat another. glslc gets a file for each permutation, and runs as one process \
        on each core. Both sides write SPIR-V for Vulkan 1.1, and Plinth also its cache and reflection. \
        Each cold figure is one run.\
        """);
    report.note(
        """
        Both sides run glslang, in different versions. Plinth gains by parsing no unused function and no \
        permutation twice. The last row has neither to save, and shows what the JVM's start and warm-up, the \
        separate preprocessing and the reflection cost. With -O, most of the time is the optimiser's.\
        """);
  }

  private static void beside(Report report, String what, Race race) throws Exception {
    double[] cold = race.cold();
    report.beside(what, Cost.millis(cold[0]), PEER, Cost.millis(cold[1]));
  }

  private record Race(Path project, int materials, boolean shared, List<String> flags) {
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
              .with(flags.toArray())
              .output();
      if (!said.contains(expected)) {
        throw new IllegalStateException("Expected" + expected + ":\n" + said);
      }
    }

    private void glslc() throws Exception {
      List<Path> files = Folders.list(project.resolve("each"));
      File out = Files.createDirectory(project.resolve("theirs")).toFile();
      int cores = Runtime.getRuntime().availableProcessors();
      List<Process> batches = new ArrayList<>();
      for (int core = 0; core < cores; core++) {
        List<String> command =
            new ArrayList<>(
                List.of(
                    PEER,
                    "-c",
                    "--target-env=vulkan1.1",
                    "-I",
                    project.resolve("Shaders").toString()));
        command.addAll(flags);
        for (int i = core; i < files.size(); i += cores) {
          command.add(files.get(i).toString());
        }
        batches.add(new ProcessBuilder(command).directory(out).inheritIO().start());
      }
      for (Process batch : batches) {
        if (batch.waitFor() != 0) {
          throw new IllegalStateException("glslc failed");
        }
      }
    }
  }
}
