package dev.plinth.bench.main;

import dev.plinth.bench.Report;
import dev.plinth.bench.Suite;
import dev.plinth.bench.blueprint.AssetsSuite;
import dev.plinth.bench.blueprint.BlueprintSuite;
import dev.plinth.bench.config.ConfigSuite;
import dev.plinth.bench.config.QuestionsSuite;
import dev.plinth.bench.game.GameSuite;
import dev.plinth.bench.game.SpriteSuite;
import dev.plinth.bench.host.HostSuite;
import dev.plinth.bench.porting.PortingSuite;
import dev.plinth.bench.shader.ShaderSuite;
import dev.plinth.bench.staging.ContainerSuite;
import dev.plinth.bench.staging.PackageSuite;
import dev.plinth.bench.staging.StagingSuite;
import dev.plinth.internal.Folders;
import dev.plinth.testing.Checkout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the suites that are named, or all of them. */
public final class Bench {
  private Bench() {}

  /** In the order of the performance page. */
  private static List<Suite> suites() {
    return List.of(
        new HostSuite(),
        new StagingSuite(),
        new ContainerSuite(),
        new PackageSuite(),
        new ConfigSuite(),
        new QuestionsSuite(),
        new GameSuite(),
        new SpriteSuite(),
        new BlueprintSuite(),
        new AssetsSuite(),
        new PortingSuite(),
        new ShaderSuite());
  }

  public static void main(String[] arguments) throws Exception {
    List<String> names = new ArrayList<>(List.of(arguments));
    boolean write = names.remove("--write");
    List<String> known = suites().stream().map(Suite::name).toList();
    if (!known.containsAll(names)) {
      System.err.println("Usage: bench/run [--write] [" + String.join("|", known) + "]...");
      System.exit(2);
    }
    for (Suite suite : suites()) {
      if (names.isEmpty() || names.contains(suite.name())) {
        System.out.println("== " + suite.title());
        Report report = new Report();
        Path work = Files.createTempDirectory("plinth-bench");
        try {
          suite.run(report, work);
        } finally {
          Folders.delete(work);
        }
        if (write) {
          PerformancePage.write(
              Checkout.top().resolve("docs/performance.md"), suites(), suite, report);
        }
      }
    }
    System.exit(0);
  }
}
