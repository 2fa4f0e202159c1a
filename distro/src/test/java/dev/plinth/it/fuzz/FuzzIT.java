package dev.plinth.it.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import dev.plinth.testing.Running;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs Jazzer on each parser of ours: a fixed number of seeded runs, or so many seconds on request.
 */
class FuzzIT {
  @ParameterizedTest
  @ValueSource(classes = {IniLines.class, StructValues.class, GraphTexts.class})
  @Timeout(value = 12, unit = TimeUnit.HOURS)
  void findsNothing(Class<?> target, @TempDir Path work) throws Exception {
    Path built = Checkout.installation().getParent();
    List<String> classPath =
        List.of(
            built.resolve("jazzer.jar").toString(),
            built.resolve("jazzer-api.jar").toString(),
            built.resolve("test-classes").toString(),
            Checkout.installation().resolve("lib/plinth-launcher.jar").toString());
    Path corpus = Files.createDirectory(work.resolve("corpus"));
    Files.writeString(corpus.resolve("seed"), (String) target.getField("SEED").get(null));
    Integer seconds = Integer.getInteger("plinth.fuzz.seconds");
    Launcher jazzer =
        Launcher.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:+UseSerialGC",
                "-Xmx512m",
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-cp",
                String.join(File.pathSeparator, classPath))
            .in(work);
    try (Running running =
        jazzer.start(
            "com.code_intelligence.jazzer.Jazzer",
            "--target_class=" + target.getName(),
            "--instrumentation_includes=dev.plinth.**",
            "--custom_hook_includes=dev.plinth.**",
            "-seed=" + Long.getLong("plinth.seed", 1),
            "-timeout=20",
            seconds == null ? "-runs=5000" : "-max_total_time=" + seconds,
            corpus)) {
      running.process().waitFor();
      Outcome outcome = running.finish().expect(0);
      List<String> summary =
          outcome
              .err()
              .lines()
              .filter(line -> line.contains("DONE") && line.contains("cov:"))
              .toList();
      System.out.println(target.getSimpleName() + " " + summary);
      assertThat(summary).hasSize(1);
    }
  }
}
