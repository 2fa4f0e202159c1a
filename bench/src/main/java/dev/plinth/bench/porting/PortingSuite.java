package dev.plinth.bench.porting;

import static dev.plinth.bench.Report.Cost.millis;

import dev.plinth.bench.Program;
import dev.plinth.bench.Report;
import dev.plinth.bench.Suite;
import dev.plinth.bench.Timing;
import dev.plinth.internal.Folders;
import dev.plinth.testing.Checkout;
import java.nio.file.Files;
import java.nio.file.Path;

/** Whole processes, as a porter runs them. */
public final class PortingSuite implements Suite {
  @Override
  public String name() {
    return "porting";
  }

  @Override
  public String title() {
    return "The porting kit";
  }

  @Override
  public void run(Report report, Path work) throws Exception {
    Path platforms = Files.createDirectories(work.resolve("root/Platforms"));
    for (Path jar : Folders.list(Checkout.installation().resolve("Platforms"))) {
      if (Files.isRegularFile(jar)) {
        Files.copy(jar, platforms.resolve(Folders.name(jar)));
      }
    }
    Program plinth = Program.plinth("--root", work.resolve("root"), "platform");
    Path port = work.resolve("port");
    Path jar = port.resolve("target/timed.jar");
    double[] steps =
        Timing.millis(
            0,
            1,
            plinth.with("new", "Timed", "--out", port),
            Program.of("mvn", "-q", "-B", "-f", port, "package"),
            plinth.with("add", jar));
    report.figure(
        "From `platform new` to an active platform, once",
        new Report.Cost((steps[0] + steps[1] + steps[2]) / 1000, "s"));
    report.figure(
        "Of that, Maven with the conformance suite", new Report.Cost(steps[1] / 1000, "s"));
    Program verify = plinth.with("verify", jar);
    double[] times = Timing.millis(1, 11, verify, plinth.with("list"));
    report.within("`platform verify`", millis(times[0]), "`platform list`", millis(times[1]), 2);
    report.figure("Peak memory of `platform verify`", verify.peakMemory());
    report.figure(
        "`platform conform`", millis(Timing.millis(0, 3, plinth.with("conform", jar))[0]));
    report.note(
        "The platform is the generated one, with five parts. Maven had its plugins already.");
  }
}
