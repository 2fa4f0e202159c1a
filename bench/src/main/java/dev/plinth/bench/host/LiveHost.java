package dev.plinth.bench.host;

import static dev.plinth.bench.Report.Cost.millis;
import static dev.plinth.bench.Report.Cost.nanos;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.plinth.Subscription;
import dev.plinth.bench.Program;
import dev.plinth.bench.Report;
import dev.plinth.bench.Timing;
import dev.plinth.host.Host;
import dev.plinth.platform.PlatformEvent;
import dev.plinth.platform.PlatformRegistry;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Running;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;

/** A host that is already running: drops, look-ups, and what it costs while idle. */
record LiveHost(Report report, Plugins plugins, Path work) {
  private static final int WARM_DROPS = 60;
  private static final int DROPS = 60;
  private static final int LOOK_UPS = 200_000;

  void run() throws Exception {
    drops();
    lookUps();
    shell();
  }

  /** One host after the other, since FileInstall's polling would take a core from its rival. */
  private void drops() throws Exception {
    Path root = work.resolve("n3");
    double plinth;
    Semaphore arrived = new Semaphore(0);
    try (Host host = Host.builder().root(root).start();
        Subscription _ =
            host.engine()
                .platforms()
                .listen(
                    event -> arrived.release(event.kind() == PlatformEvent.Kind.ARRIVED ? 1 : 0))) {
      plinth = medianDrop(root.resolve("Platforms"), i -> plugins.platform(i).bytes(), arrived);
    }
    FileInstallPeer peer =
        new FileInstallPeer(
            root.resolve("deploy"),
            work.resolve("felix"),
            1,
            Program.jars(HostSuite.SCR_AND_FILEINSTALL).stream().map(Path::toString).toList());
    peer.usable.acquire(3);
    double theirs =
        medianDrop(root.resolve("deploy"), i -> plugins.component(i).bytes(), peer.usable);
    peer.framework.stop();
    peer.framework.waitForStop(0);
    report.faster(
        "Drop until usable", millis(plinth), "FileInstall at a 1 ms poll", millis(theirs), 2.5);
  }

  private double medianDrop(Path folder, IntFunction<byte[]> jars, Semaphore usable)
      throws Exception {
    double[] samples = new double[DROPS];
    for (int i = -WARM_DROPS; i < DROPS; i++) {
      Path part = Files.write(work.resolve("next.part"), jars.apply(100 + i));
      Path jar = folder.resolve("dropped" + (100 + i) + ".jar");
      long start = System.nanoTime();
      Files.move(part, jar, ATOMIC_MOVE);
      usable.acquire();
      samples[Math.max(i, 0)] = (System.nanoTime() - start) / 1e6;
      Thread.sleep(15);
      Files.delete(jar);
      Thread.sleep(25);
    }
    return Timing.median(samples);
  }

  private void lookUps() throws Exception {
    try (Host host = Host.builder().root(work.resolve("n1000")).follow(false).start()) {
      PlatformRegistry registry = host.engine().platforms();
      String[] names = {"p7", "P512", "p999", "Absent"};
      LongSupplier loop =
          () -> {
            long found = 0;
            for (int i = 0; i < LOOK_UPS; i++) {
              found += registry.find(names[i & 3]).isPresent() ? 1 : 0;
            }
            return found;
          };
      report.figure("A look-up among 1,000 platforms", nanos(Timing.nanosEach(LOOK_UPS, loop)[0]));
      long[] found = {0};
      Timing.Work once = () -> found[0] = loop.getAsLong();
      report.atMost(
          "Allocated by 200,000 look-ups", new Report.Cost(Timing.allocated(once), "bytes"), 0);
    }
  }

  private void shell() throws Exception {
    try (Running shell = Launcher.plinth("--root", work.resolve("n3")).start()) {
      report.figure(
          "`platform:list` in the shell",
          millis(Timing.millis(20, 21, () -> shell.ask("platform:list"))[0]));
      Path status = Path.of("/proc", Long.toString(shell.process().pid()), "status");
      String peak =
          Files.readAllLines(status).stream()
              .filter(line -> line.startsWith("VmHWM"))
              .findFirst()
              .orElseThrow();
      report.atMost(
          "Peak memory of the shell with 3 platforms",
          new Report.Cost(Long.parseLong(peak.replaceAll("\\D", "")) * 1024 / 1e6, "MB"),
          100);
      Thread.sleep(2000);
      Duration before = shell.process().info().totalCpuDuration().orElseThrow();
      Thread.sleep(5000);
      Duration idle = shell.process().info().totalCpuDuration().orElseThrow().minus(before);
      report.figure(
          "CPU used in 5 idle seconds, counted in ticks of 10 ms", idle.toMillis() + " ms");
    }
  }
}
