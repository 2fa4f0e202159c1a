package dev.plinth.it.shader;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.internal.Folders;
import dev.plinth.paths.AtomicFile;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What only whole processes show. */
class ProcessesIT extends Workshop {
  private Launcher plinth(Object... arguments) {
    return Launcher.plinth(
        Stream.concat(Stream.of("--root", root, "--project", project), Stream.of(arguments))
            .toArray());
  }

  private Launcher compiler(Path cache, Path folder) {
    return plinth(
        "shader", "compile", "--shader-platform", "TOY_SM5", "--cache", cache, "--out", folder);
  }

  private Map<String, String> manyPermutations() throws Exception {
    String values =
        IntStream.range(0, 200).mapToObj(Integer::toString).collect(Collectors.joining(" "));
    frag("A", "N", "#pragma plinth permutation N " + values);
    compile().expect(0);
    return contents(out);
  }

  @Test
  @Timeout(value = 2, unit = TimeUnit.HOURS)
  void aKillAtAnyPointLeavesWholeFilesAndACacheThatServes() throws Exception {
    Map<String, String> good = manyPermutations();
    Random random = new Random(Long.getLong("plinth.seed", 1));
    Path cache = root.resolve("cache");
    Path folder = root.resolve("killed");
    for (int kill = 0; kill < Integer.getInteger("plinth.kills", 3); kill++) {
      Folders.delete(cache);
      Folders.delete(Files.createDirectories(folder));
      // Every third kill is among the outputs, and the others among the cache's entries.
      Path watched = kill % 3 == 2 ? folder : cache.resolve("v1");
      int entries = 1 + random.nextInt(100);
      try (Running run = compiler(cache, folder).start()) {
        eventually(
            "it writes", () -> Folders.list(watched).size() >= entries || !run.process().isAlive());
      }
      assertThat(good).containsAllEntriesOf(visible(Files.createDirectories(folder)));
      shader("compile", "--shader-platform", "TOY_SM5", "--cache", cache, "--out", folder)
          .expect(0);
      assertThat(visible(folder)).isEqualTo(good);
    }
  }

  private static Map<String, String> visible(Path folder) throws IOException {
    Map<String, String> files = contents(folder);
    files.keySet().removeIf(name -> AtomicFile.isTemporary(Path.of(name)));
    return files;
  }

  @Test
  void twoProcessesShareACacheAndAFolder() throws Exception {
    Map<String, String> good = manyPermutations();
    Launcher compiler = compiler(root.resolve("cache"), root.resolve("shared"));
    try (Running first = compiler.start();
        Running second = compiler.start()) {
      assertThat(first.finish().expect(0).err() + second.finish().expect(0).err())
          .doesNotContain("warning");
    }
    assertThat(contents(root.resolve("shared"))).isEqualTo(good);
  }

  @Test
  void onlyACommandThatCompilesLoadsTheNativeTools() throws Exception {
    frag("A", "1");
    assertThat(loadsShaderc("shader", "list")).isFalse();
    assertThat(loadsShaderc("shader", "compile", "--all")).isTrue();
    assertThat(loadsShaderc("shader", "compile", "--all")).isFalse();
  }

  private boolean loadsShaderc(Object... arguments) throws Exception {
    Path log = root.resolve("libraries.log");
    plinth(arguments).env("PLINTH_JAVA_OPTS", "-Xlog:library:file=" + log).run().expect(0);
    // LWJGL's own library opens the others.
    return Files.readString(log).contains("lwjgl");
  }

  @Test
  void watchingFollowsHeadersCapabilitiesAndNewShaders() throws Exception {
    write("Shaders/V.glsl", "#define V 100\n");
    frag("A", "V + CAP_MAX_SAMPLERS", "#include \"V.glsl\"");
    Path output = out.resolve("A.frag.spv");
    try (Running watch = compiler(root.resolve("cache"), out).start("--watch")) {
      eventually("it has compiled", () -> watch.out().contains("1 compiled"));
      write("Shaders/V.glsl", "#define V oops\n");
      eventually("it reports the error", () -> watch.err().contains("'oops'"));
      write("Shaders/V.glsl", "#define V 200\n");
      eventually("the header counts", () -> disassembled(output).contains("%float 216"));
      toy("MaxSamplers=1");
      eventually("the capability counts", () -> disassembled(output).contains("%float 201"));
      frag("B", "1");
      eventually("the new shader counts", () -> Files.exists(out.resolve("B.frag.spv")));
    }
  }

  @Test
  void watchingFollowsRedirectsRulesAndWhatDoesNotExistYet() throws Exception {
    toy("MaxSamplers=ini:Engine:Toy:Gpu:Samplers");
    write("Config/DefaultEngine.ini", "[Gpu]\nSamplers=1\n");
    frag(
        "A",
        "V + CAP_MAX_SAMPLERS + BIAS",
        "#include \"new/V.glsl\"",
        "#ifndef BIAS\n#define BIAS 0\n#endif");
    Path output = out.resolve("A.frag.spv");
    try (Running watch = compiler(root.resolve("cache"), out).start("--watch")) {
      eventually("it misses the header", () -> watch.err().contains("[shader-include-absent]"));

      write("Shaders/new/V.glsl", "#define V 100\n");
      eventually("the header counts", () -> Files.exists(output));
      assertThat(disassembled(output)).contains("%float 101");

      write("Config/DefaultEngine.ini", "[Gpu]\nSamplers=7\n");
      eventually("the redirect counts", () -> disassembled(output).contains("%float 107"));

      write("Config/DefaultModules.ini", "[Target Game]\nType=Game\n+Defines=BIAS=20\n");
      eventually("the rule counts", () -> disassembled(output).contains("%float 127"));
    }
  }
}
