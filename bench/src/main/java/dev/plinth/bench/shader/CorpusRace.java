package dev.plinth.bench.shader;

import dev.plinth.bench.Program;
import dev.plinth.internal.Folders;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The corpus's real shaders for every shader platform, against glslc with spirv-cross. */
final class CorpusRace {
  /**
   * The peers compile once for each version of Vulkan, and translate the first for the other
   * languages.
   */
  private static final List<String> VULKANS = List.of("1.1", "1.2");

  private static final List<List<String>> LANGUAGES =
      List.of(
          List.of("--msl", "--msl-version", "20400"),
          List.of("--version", "430"),
          List.of("--version", "310", "--es"),
          List.of("--hlsl", "--shader-model", "50"),
          List.of("--hlsl", "--shader-model", "60"));

  /** Those that both sides can compile for every shader platform. */
  final List<Path> shaders = new ArrayList<>();

  private final Path project;
  private int runs;

  CorpusRace(Path corpus, Path project) throws Exception {
    this.project = project;
    Path folder = Files.createDirectories(project.resolve("Shaders"));
    try (Stream<Path> files = Files.walk(corpus)) {
      // glslc names an output after its file alone, so all lie in one folder.
      for (Path file :
          files
              .filter(path -> Folders.name(path).matches(".*\\.(vert|frag|comp)(\\.hlsl)?"))
              .sorted()
              .toList()) {
        String name = corpus.relativize(file).toString().replace(File.separatorChar, '-');
        shaders.add(Files.copy(file, folder.resolve(name)));
      }
    }
    String refusals = compile().expecting(1).output().replaceAll("(?m)^.* wrote .*$", "");
    for (Path shader : List.copyOf(shaders)) {
      if (refusals.contains(Folders.name(shader)) || !peersTake(shader)) {
        shaders.remove(shader);
        Files.delete(shader);
      }
    }
  }

  void plinth() throws Exception {
    compile().run();
  }

  void peers() throws Exception {
    peers(shaders);
  }

  private Program compile() {
    Path run = project.resolve("run" + runs++);
    return Program.plinth(
        "--project",
        project,
        "shader",
        "compile",
        "--all",
        "--out",
        run.resolve("out"),
        "--cache",
        run.resolve("cache"));
  }

  private boolean peersTake(Path shader) throws Exception {
    try {
      peers(List.of(shader));
      return true;
    } catch (IllegalStateException refused) {
      return false;
    }
  }

  private void peers(List<Path> files) throws Exception {
    Path run = project.resolve("run" + runs++);
    for (String vulkan : VULKANS) {
      List<List<String>> commands = new ArrayList<>();
      for (String stage : List.of("vert", "frag", "comp")) {
        // A stage holds for the files after it, so one process can take them all.
        List<Path> own =
            files.stream().filter(file -> Folders.name(file).contains("." + stage)).toList();
        List<List<String>> parts = Batches.shared(List.of("-fshader-stage=" + stage), own);
        for (int i = 0; i < parts.size(); i++) {
          if (i == commands.size()) {
            commands.add(new ArrayList<>(List.of("glslc", "-c", "--target-env=vulkan" + vulkan)));
          }
          commands.get(i).addAll(parts.get(i));
        }
      }
      Batches.run(commands, Files.createDirectories(run.resolve(vulkan)));
    }
    List<Path> modules = Folders.list(run.resolve(VULKANS.getFirst()));
    if (modules.size() != files.size()) {
      throw new IllegalStateException("glslc lacks outputs");
    }
    List<List<String>> translations = new ArrayList<>();
    for (Path module : modules) {
      for (List<String> language : LANGUAGES) {
        List<String> command =
            new ArrayList<>(
                List.of(
                    "spirv-cross", module.toString(), "--output", translations.size() + ".txt"));
        command.addAll(language);
        translations.add(command);
      }
    }
    Batches.run(translations, run);
  }
}
