package dev.plinth.it.game;

import static dev.plinth.it.game.Footprint.jcmd;
import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.plinth.command.CommandSet;
import dev.plinth.hal.BackBuffer;
import dev.plinth.hal.Png;
import dev.plinth.it.host.Toys;
import dev.plinth.paths.AtomicFile;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Running;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Random changes to the drop folder and the content, under a running game, shells that come and go,
 * and readers that check all they see.
 */
class SoakIT {
  private static final int CHANGES = Integer.getInteger("plinth.soak", 400);
  private static final int CHANGES_A_SHELL = 200;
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

  /** It draws and plays files that change, and notes their sizes. */
  private static final String GAME =
      """
      transient Image dot;
      transient Clip beep;
      String seen = "";
      public void start(GameContext c) {
        dot = c.content().image("Dot.png");
        beep = c.content().sound("Beep.wav");
        c.mixer().loop(beep, 1, 0, 1);
        c.mixer().music(c.content().music("Beep.wav"), 1);
      }
      public void update(Frame frame) {}
      public void draw(Canvas c) {
        Image layer = c.beginLayer("soak", 8 + dot.width(), 8);
        c.image(dot, 0, 0);
        c.endLayer();
        c.image(layer, 0, 0);
        c.text("soak", 0, 20, 12, Canvas.WHITE);
        seen = dot.width() + " " + Math.round(beep.seconds() * 100);
      }
      """;

  @TempDir Path root;
  private final Random random = new Random(Long.getLong("plinth.seed", 1));
  private final byte[][][] jars = new byte[TOYS][VERSIONS][];
  private int shells;

  @Test
  @Timeout(value = 2, unit = TimeUnit.HOURS)
  void nothingIsMisreadNothingHangsAndNothingGrows() throws Exception {
    for (int v = 1; v <= VERSIONS; v++) {
      byte[] library =
          new BundleJar()
              .code("package lib; public class Mark { public static long value = " + v + "; }")
              .bytes();
      for (int toy = 0; toy < TOYS; toy++) {
        jars[toy][v - 1] = toy("Toy" + toy, v, library);
      }
    }
    Studio studio = Studio.in(root, "Linux").with(Studio.game(GAME));
    saveContent(studio, 1, false);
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
    try (Running host =
        studio.run().env("SDL_AUDIO_DRIVER", "dummy").start("--shell", "--renderer", "software")) {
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
      // Its threads would start at a chance moment, in either half.
      assertThat(late.threads())
          .as("the JDK's common pool")
          .noneMatch(name -> name.startsWith("ForkJoinPool"));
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

  /** Its clock reads an embedded library, and it has a new kind of part. */
  private static byte[] toy(String name, int version, byte[] library) {
    String work =
        "context.arena().allocate(1 << 16); context.startThread(\"idle\", () -> { try { Thread.sleep(9999999); } catch (InterruptedException e) {} });";
    String nanos =
        "try { return Class.forName(\"lib.Mark\").getField(\"value\").getLong(null); } catch (ReflectiveOperationException e) { throw new LinkageError(e.toString()); }";
    return Toys.withClock(
            name, work, nanos, "Mark=" + version, "HostFilter=(os.name=*)", "bIsConfidential=true")
        .version(version + ".0.0")
        .header("Bundle-ClassPath", ".,lib/mark.jar")
        .file("lib/mark.jar", library)
        .code(
            "package toy; public interface PlatformHaptics { int motors(); }",
            "package toy; public class %sPlatformHaptics implements PlatformHaptics { public int motors() { return 2; } }"
                .formatted(name))
        .file("Config/Base" + name + "Engine.ini", "[Soak]\nFirst=" + version)
        .file("Config/" + name + "Engine.ini", "[Soak]\nLast=" + version)
        .bytes();
  }

  /**
   * The readers end before anything is measured. The JIT inlines two of the handle classes that a
   * reader has met, and compiled code keeps its classes loaded for as long as a thread is in it.
   */
  private JsonObject soak(Studio studio, Running host, int changes) throws Exception {
    host.ask("soak:start");
    for (int left = changes; left > 0; left -= CHANGES_A_SHELL) {
      // One shell says goodbye, and the other is killed in the middle of a line.
      try (Running attached = Launcher.plinth("--root", root).start("attach")) {
        attached.ask("log:list");
        attached.type("platform:info Toy0\nthreads\n".repeat(3));
        churn(studio, host, Math.min(left, CHANGES_A_SHELL));
        if (shells++ % 2 == 0) {
          assertThat(attached.finish().err()).doesNotContain("[internal]", "Exception");
        } else {
          attached.type("echo begun; sleep 600\n");
          eventually("its line runs", () -> attached.out().contains("begun"));
        }
      }
    }
    settle(studio, host);
    return JsonParser.parseString(host.ask("soak:stop --json")).getAsJsonObject();
  }

  private void churn(Studio studio, Running host, int changes) throws Exception {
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
      switch (random.nextInt(16)) {
        case 0 -> host.ask("stop Toy" + toy + "\nstart Toy" + toy);
        case 1 -> host.ask("platform:info Toy" + toy);
        case 2, 3 -> saveContent(studio, 2 + random.nextInt(20), random.nextInt(4) == 0);
        default -> {}
      }
      if (random.nextInt(100) == 0) {
        studio.remove("Linux");
        Thread.sleep(random.nextInt(20));
        studio.drop("Linux");
      }
      Thread.sleep(random.nextInt(12));
    }
  }

  /** A picture of so many pixels, and a sound of so many hundredths of a second. */
  private static void saveContent(Studio studio, int size, boolean cut) throws Exception {
    ByteArrayOutputStream wave = new ByteArrayOutputStream();
    AudioSystem.write(
        new AudioInputStream(
            new ByteArrayInputStream(new byte[160 * size]),
            new AudioFormat(8000, 16, 1, true, false),
            80L * size),
        AudioFileFormat.Type.WAVE,
        wave);
    byte[] png = Png.of(BackBuffer.over(new int[size], size));
    Path content = studio.project().resolve("Content");
    AtomicFile.write(content.resolve("Dot.png"), cut ? Arrays.copyOf(png, 30) : png);
    AtomicFile.write(
        content.resolve("Beep.wav"), Arrays.copyOf(wave.toByteArray(), cut ? 60 : wave.size()));
  }

  private static void replace(Path file, byte[] jar) throws Exception {
    Files.move(
        Files.write(file.resolveSibling("next.part"), jar), file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Brings the folder to one known content, and uses all of it. */
  private void settle(Studio studio, Running host) throws Exception {
    for (int toy = 0; toy < TOYS; toy++) {
      replace(root.resolve("Platforms/toy" + toy + ".jar"), jars[toy][0]);
      Launcher.plinth("--root", root).run("platform", "wait", "Toy" + toy).expect(0);
      String info = "platform:info Toy" + toy;
      eventually("version 1 serves", () -> host.ask(info).contains(" 1 ns"));
      assertThat(host.ask(info)).containsPattern("Haptics.*ready");
    }
    eventually("the game runs", () -> host.ask("platform:info Linux").contains("HAL Time"));
    saveContent(studio, 1, false);
    eventually(
        "it has the last content",
        () -> Studio.state(host).get("seen").getAsString().equals("1 1"));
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
