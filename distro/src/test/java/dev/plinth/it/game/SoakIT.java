package dev.plinth.it.game;

import static dev.plinth.it.game.Footprint.jcmd;
import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.plinth.command.CommandSet;
import dev.plinth.it.host.Toys;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Running;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Random changes to the drop folder, under a running game and readers that check all they see. */
class SoakIT {
  private static final int CHANGES = Integer.getInteger("plinth.soak", 400);
  private static final int TOYS = 3;
  private static final int VERSIONS = 3;

  /** Each toy gives its version in its manifest, descriptor, config and clock. */
  private static final String READERS =
      """
      package soak;
      import dev.plinth.*;
      import dev.plinth.command.*;
      import dev.plinth.config.*;
      import dev.plinth.platform.*;
      import java.util.*;
      import java.util.concurrent.atomic.*;
      public class Readers implements CommandSet {
        final AtomicLong reads = new AtomicLong();
        final Set<String> wrong = java.util.concurrent.ConcurrentHashMap.newKeySet();
        final List<Thread> threads = new ArrayList<>();
        volatile boolean reading;
        void read(Engine engine) {
          List<Platform> all = engine.platforms().list();
          if (all.stream().map(Platform::name).distinct().count() != all.size()) { wrong.add("twice in " + all); }
          for (Platform platform : all) {
            try {
              long mark = platform.info().main().number("Mark", 0);
              if (mark > 0) {
                if (!platform.version().equals(mark + ".0.0")) { wrong.add("the descriptor of " + platform); }
                if (platform.hal().get(dev.plinth.hal.PlatformTime.class).nanos() != mark) { wrong.add("the clock of " + platform); }
                ConfigView view = engine.service(Config.class).view("Engine", platform.name());
                if (view.integer("Soak", "First", 0) != view.integer("Soak", "Last", 0)) { wrong.add("the config of " + platform); }
                reads.incrementAndGet();
              }
            } catch (PlinthException e) {
              if (!e.problem().code().matches("platform-(removed|absent)|config-platform-inactive")) { wrong.add(e.toString()); }
            } catch (RuntimeException | Error e) {
              wrong.add(e + " at " + Arrays.toString(e.getStackTrace()));
            }
          }
          java.util.concurrent.locks.LockSupport.parkNanos(500_000);
        }
        @picocli.CommandLine.Command class Start implements Command {
          public Result run(Invocation in) {
            reading = true;
            for (int i = 0; i < 2; i++) {
              threads.add(Thread.ofPlatform().daemon().start(() -> { while (reading) { read(in.engine()); } }));
            }
            return Result.of(Map.of(), () -> "");
          }
        }
        @picocli.CommandLine.Command class Stop implements Command {
          public Result run(Invocation in) throws Exception {
            reading = false;
            for (Thread thread : threads) { thread.join(); }
            return Result.of(Map.of("reads", reads.get(), "wrong", List.copyOf(wrong)), () -> "");
          }
        }
        public Map<String, java.util.function.Supplier<Command>> commands() { return Map.of("soak start", Start::new, "soak stop", Stop::new); }
      }
      """;

  @TempDir Path root;
  private final Random random = new Random(Long.getLong("plinth.seed", 1));
  private final byte[][][] jars = new byte[TOYS][VERSIONS][];

  @Test
  @Timeout(value = 2, unit = TimeUnit.HOURS)
  void nothingIsMisreadNothingHangsAndNothingGrows() throws Exception {
    for (int toy = 0; toy < TOYS; toy++) {
      for (int v = 1; v <= VERSIONS; v++) {
        String work =
            "context.arena().allocate(1 << 16); context.startThread(\"idle\", () -> { try { Thread.sleep(9999999); } catch (InterruptedException e) {} });";
        jars[toy][v - 1] =
            Toys.withClock(
                    "Toy" + toy,
                    work,
                    "return " + v + ";",
                    "Mark=" + v,
                    "HostFilter=(os.name=*)",
                    "bIsConfidential=true")
                .version(v + ".0.0")
                .file("Config/BaseToy" + toy + "Engine.ini", "[Soak]\nFirst=" + v)
                .file("Config/Toy" + toy + "Engine.ini", "[Soak]\nLast=" + v)
                .bytes();
      }
    }
    Studio studio =
        Studio.in(root, "Linux")
            .with(Studio.game("int frames; public void update(Frame frame) { frames++; }"));
    studio.withConfig("DefaultGame.ini", "[Plinth.Window]", "Width=64", "Height=64");
    BundleJar.bundle("soak")
        .imports(
            "dev.plinth",
            "dev.plinth.command",
            "dev.plinth.config",
            "dev.plinth.platform",
            "dev.plinth.hal",
            "picocli")
        .declares(CommandSet.class, "soak.Readers", "soak")
        .code(READERS)
        .writeTo(root.resolve("Platforms/soak.jar"));
    try (Running host = studio.run().start("--shell")) {
      Studio.awaitFrames(host, 1);
      soak(studio, host, CHANGES / 2);
      Footprint early = Footprint.of(host);
      long residentEarly = residentKilobytes(host);
      long liveEarly = liveKilobytes(host);
      JsonObject report = soak(studio, host, CHANGES - CHANGES / 2);
      Footprint late = early.awaitReturn(host);
      long growth = residentKilobytes(host) - residentEarly;
      long liveGrowth = liveKilobytes(host) - liveEarly;
      System.out.printf(
          "%d changes, %s checked reads, %s then %s, resident %d kB then %+d kB, live heap %d kB then %+d kB%n",
          CHANGES,
          report.get("reads"),
          early.counts(),
          late.counts(),
          residentEarly,
          growth,
          liveEarly,
          liveGrowth);
      assertThat(liveGrowth).isLessThan(1000);
      assertThat(report.getAsJsonArray("wrong")).isEmpty();
      assertThat(report.get("reads").getAsLong()).isGreaterThan(CHANGES / 4);
      // The JIT compiler's code and working memory still grow this early in a process's life.
      assertThat(growth).isLessThan(40_000);
      Studio.awaitFrames(host, 2);
      assertThat(host.finish().expect(0).err())
          .doesNotContain("[internal]", "[removal-late]", "Exception");
    }
  }

  /**
   * The readers end before anything is measured. The JIT inlines two of the handle classes that a
   * reader has met, and compiled code keeps its classes loaded for as long as a thread is in it.
   */
  private JsonObject soak(Studio studio, Running host, int changes) throws Exception {
    host.ask("soak:start");
    churn(studio, changes);
    settle(host);
    return JsonParser.parseString(host.ask("soak:stop --json")).getAsJsonObject();
  }

  private void churn(Studio studio, int changes) throws Exception {
    for (int i = 0; i < changes; i++) {
      int toy = random.nextInt(TOYS);
      Path file = root.resolve("Platforms/toy" + toy + ".jar");
      byte[] jar = jars[toy][random.nextInt(VERSIONS)];
      switch (random.nextInt(6)) {
        case 0 -> Files.deleteIfExists(file);
        case 1 -> Files.write(file, Arrays.copyOf(jar, random.nextInt(jar.length)));
        case 2 -> Files.write(file, jar, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        case 3 -> {
          try (OutputStream out = Files.newOutputStream(file)) {
            for (int at = 0; at < jar.length; at += 500) {
              out.write(jar, at, Math.min(500, jar.length - at));
              Thread.sleep(1);
            }
          }
        }
        default -> replace(file, jar);
      }
      if (random.nextInt(100) == 0) {
        studio.remove("Linux");
        Thread.sleep(random.nextInt(20));
        studio.drop("Linux");
      }
      Thread.sleep(random.nextInt(12));
    }
  }

  private static void replace(Path file, byte[] jar) throws Exception {
    Files.move(
        Files.write(file.resolveSibling("next.part"), jar), file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Brings the folder to one known content, and uses all of it. */
  private void settle(Running host) throws Exception {
    for (int toy = 0; toy < TOYS; toy++) {
      replace(root.resolve("Platforms/toy" + toy + ".jar"), jars[toy][0]);
      Launcher.plinth("--root", root).run("platform", "wait", "Toy" + toy).expect(0);
      String info = "platform:info Toy" + toy;
      eventually("version 1 serves", () -> host.ask(info).contains(" 1 ns"));
    }
    eventually("the game runs", () -> host.ask("platform:info Linux").contains("HAL Time"));
    Studio.awaitFrames(host, 2);
  }

  /** The last line of the histogram is its total. */
  private static long liveKilobytes(Running host) throws Exception {
    String histogram = jcmd(host, "GC.class_histogram").strip();

    return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1)) / 1000;
  }

  /** Less what the C library keeps of memory that has been freed. */
  private static long residentKilobytes(Running host) throws Exception {
    jcmd(host, "System.trim_native_heap");
    return Files.readAllLines(Path.of("/proc/" + host.process().pid() + "/status")).stream()
        .filter(line -> line.startsWith("VmRSS"))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
        .sum();
  }
}
