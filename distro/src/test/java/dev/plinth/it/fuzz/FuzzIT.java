package dev.plinth.it.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import dev.plinth.testing.Running;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs Jazzer on the parsers of ours: all in one JVM for a fixed number of seeded runs or, on
 * request, each in its own for so many seconds.
 */
class FuzzIT {
  private static final int SECONDS = Integer.getInteger("plinth.fuzz.seconds", 0);
  private static final int RUNS = 12_000;

  /**
   * The parsers. What they call runs unwatched, since watching a class costs more than using it.
   */
  private static final String WATCHED =
      classes(
          "dev.plinth.",
          """
          ini.* platform.Descriptor* platform.Section* platform.Platform* platform.HostFacts*
          blueprint.graph.* blueprint.source.* decoders.* engine.game.replay.* launcher.control.*
          engine.config.cvars.* engine.config.report.DeviceProfile* engine.config.lint.ProfileLint*
          engine.extract.* internal.HeaderClause internal.assets.* internal.binary.*
          internal.catalog.DescriptorTerms internal.code.Manifests internal.containers.*
          internal.deploy.BundleHeaders internal.json.* internal.report.* shader.compiler.hlsl.*
          shader.compiler.source.* shader.platform.*
          """);

  /** Jazzer's checks of what no parser does. Some slow every regular expression or file access. */
  private static final String UNUSED =
      classes(
          "com.code_intelligence.jazzer.sanitizers.",
          """
          BigDecimal ClojureLangHooks Deserialization ExpressionLanguageInjection FilePathTraversal
          LdapInjection NamingContextLookup RegexRoadblocks ScriptEngineInjection SqlInjection
          TemplateInjection UnsafeSanitizer XPathInjection XmlParserSsrfGuidance
          """);

  private static String classes(String prefix, String names) {
    return prefix + names.strip().replaceAll("\\s+", File.pathSeparator + prefix);
  }

  static Stream<List<String>> groups() {
    String only = System.getProperty("plinth.fuzz.only", ".*");
    List<String> names =
        Targets.ALL.stream().map(Targets::nameOf).filter(name -> name.matches(only)).toList();
    return SECONDS == 0 ? Stream.of(names) : names.stream().map(List::of);
  }

  @ParameterizedTest
  @MethodSource("groups")
  @Timeout(value = 12, unit = TimeUnit.HOURS)
  void findsNothing(List<String> names, @TempDir Path work) throws Exception {
    Path built = Checkout.installation().getParent();
    List<String> classPath =
        List.of(
            built.resolve("jazzer.jar").toString(),
            built.resolve("jazzer-api.jar").toString(),
            System.getProperty("java.class.path"));
    Launcher jazzer =
        Launcher.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Xmx512m",
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-cp",
                String.join(File.pathSeparator, classPath))
            .in(work);
    try (Running running =
        jazzer.start(
            "com.code_intelligence.jazzer.Jazzer",
            "--target_class=" + Targets.class.getName(),
            "--target_args=" + String.join(" ", names),
            "--instrumentation_includes=" + WATCHED,
            "--custom_hook_includes=" + WATCHED,
            "--disabled_hooks=" + UNUSED,
            "-seed=" + Long.getLong("plinth.seed", 1),
            "-timeout=20",
            SECONDS == 0 ? "-runs=" + RUNS : "-max_total_time=" + SECONDS,
            corpus(names, work))) {
      running.process().waitFor();
      Outcome outcome = running.finish().expect(0);
      List<String> summary =
          outcome
              .err()
              .lines()
              .filter(line -> line.contains("DONE") && line.contains("cov:"))
              .toList();
      System.out.println(names + " " + summary);
      assertThat(summary).hasSize(1);
    }
  }

  /** A seed that is refused would leave the fuzzer in front of the parser's first check. */
  private static Path corpus(List<String> names, Path work) throws IOException {
    Path corpus = Files.createDirectory(work.resolve("corpus"));
    Path files = Files.createDirectory(work.resolve("files"));
    int count = 0;
    for (FuzzTarget target : Targets.ALL) {
      int number = names.indexOf(Targets.nameOf(target));
      for (byte[] seed : number < 0 ? List.<byte[]>of() : target.seeds()) {
        assertThat(target.read(seed, files)).as("%s reads its seed", names.get(number)).isTrue();
        Files.write(
            corpus.resolve("seed" + count++),
            ByteBuffer.allocate(1 + seed.length).put((byte) number).put(seed).array());
      }
    }
    return corpus;
  }
}
