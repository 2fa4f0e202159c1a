package dev.plinth.bench;

import dev.plinth.bench.blueprint.BlueprintSuite;
import dev.plinth.bench.config.ConfigSuite;
import dev.plinth.bench.game.GameSuite;
import dev.plinth.bench.host.HostSuite;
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
    List<Suite> suites = new ArrayList<>();
    suites.add(new HostSuite());
    suites.add(new StagingSuite());
    suites.add(new ConfigSuite());
    suites.add(new GameSuite());
    suites.add(new BlueprintSuite());
    suites.add(new dev.plinth.bench.porting.PortingSuite());
    suites.add(new dev.plinth.bench.shader.ShaderSuite());
    return suites;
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
