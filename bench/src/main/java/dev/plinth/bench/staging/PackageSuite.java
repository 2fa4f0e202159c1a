package dev.plinth.bench.staging;

import static dev.plinth.bench.Report.Cost.millis;
import static dev.plinth.bench.staging.StagingSuite.saying;

import dev.plinth.bench.Program;
import dev.plinth.bench.Report;
import dev.plinth.bench.Suite;
import dev.plinth.bench.Timing;
import dev.plinth.internal.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Whole {@code plinth package} processes, and the start of what they write. */
public final class PackageSuite implements Suite {
  @Override
  public String name() {
    return "package";
  }

  @Override
  public String title() {
    return "Packages";
  }

  @Override
  public void run(Report report, Path work) throws Exception {
    Path sample = work.resolve("sample");
    pack(report, "the sample", Program.plinth(), sample);
    Path project = StagingSuite.project(work.resolve("Medium"), 100_000);
    pack(report, "200 MB of assets", Program.plinth("--project", project), work.resolve("medium"));

    Program.of("tar", "-C", work, "-xzf", archiveIn(sample)).run();
    Program.plinth("stage", "--platform", "Linux", "--out", work.resolve("staged")).run();
    Path script = work.resolve("Bricks/Bricks.sh");
    double[] times =
        Timing.millis(
            1,
            5,
            firstFrame(work.resolve("staged/bin/plinth"), work.resolve("new"), "1"),
            firstFrame(script, work.resolve("new"), "1"),
            firstFrame(script, work.resolve("used"), ""));
    report.beside(
        "The sample's first frame, on the first play",
        millis(times[1]),
        "staged",
        millis(times[0]));
    report.beside("The same on later plays", millis(times[2]), "staged", millis(times[0]));
    report.note(
        """
        Each package is audited for one term, and timed once. The assets are 2,000 files of random
        bytes. Memory is that of the largest process, Plinth or `jlink`. A first frame is the whole
        process of the sample with `--frames 1`, with no display, as the median of 5. The first
        play is timed without the writing of its start-up cache, which follows its last frame.
        """);
  }

  private static void pack(Report report, String what, Program plinth, Path out) throws Exception {
    Program pack =
        plinth.with("package", "--platform", "Linux", "--out", out, "--confidential", "Zokuvemi");
    Report.Cost[] memory = new Report.Cost[1];
    double time = Timing.millis(0, 1, () -> memory[0] = pack.peakMemory())[0];
    Report.Cost size = new Report.Cost(Files.size(archiveIn(out)) / 1e6, "MB");
    report.figure(
        "Package " + what,
        "%s and %s of memory, for an archive of %s".formatted(millis(time), memory[0], size));
  }

  private static Timing.Work firstFrame(Path script, Path home, String noCache) {
    Program play =
        Program.of("env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "XDG_CONFIG_HOME=" + home)
            .with("PLINTH_CACHE_DIR=" + home, "PLINTH_NO_CACHE=" + noCache, script, "--frames", 1);
    return saying(play::output, "ran for 1 frame");
  }

  private static Path archiveIn(Path folder) throws IOException {
    return Folders.list(folder).stream()
        .filter(file -> file.toString().endsWith(".tar.gz"))
        .findFirst()
        .orElseThrow();
  }
}
