package dev.plinth.bench.game;

import static dev.plinth.bench.Report.Cost.millis;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.plinth.bench.Program;
import dev.plinth.bench.Report;
import dev.plinth.bench.Suite;
import dev.plinth.bench.Timing;
import dev.plinth.game.Game;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import dev.plinth.testing.Running;
import dev.plinth.testing.Xvfb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** Whole runs of the samples on an X server in memory. */
public final class GameSuite implements Suite {
  static final int WIDTH = 1920;
  static final int HEIGHT = 1080;

  private static final int ROUNDS = 3;
  private static final int FRAMES = 1200;
  private static final int PACED_SECONDS = 15;
  private static final String PROBE =
      """
      package probe;
      public class Probe implements dev.plinth.game.Game {
        static final com.sun.management.ThreadMXBean THREADS =
            (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        final long[] bytes = new long[900];
        transient long last;
        public void update(dev.plinth.game.Frame frame) {
          long now = THREADS.getTotalThreadAllocatedBytes();
          bytes[(int) frame.number()] = now - last;
          last = now;
        }
        public void draw(dev.plinth.hal.BackBuffer buffer) { buffer.fill(0, 0, 9999, 9999, 1); }
      }
      """;

  @Override
  public String name() {
    return "game";
  }

  @Override
  public String title() {
    return "Games and the HAL";
  }

  @Override
  public void run(Report report, Path work) throws Exception {
    try (Xvfb screen = new Xvfb("Xvfb", WIDTH + "x" + HEIGHT + "x24")) {
      present(report, screen, project(work, "Gradient"));
      allocation(report, screen, work.resolve("Probe"));
      pacing(report, screen, project(work, "Bricks"));
    }
    HalCalls.measure(report);
    report.note(
        """
        Both sides of the first row compute every pixel of the gradient sample in Java, and wait until \
        the X server has the frame. AWT draws an image through a double-buffered BufferStrategy. Plinth's \
        figure is a whole frame of `plinth run --fast`, with input and sound. The frame times at 60 Hz are \
        those of Bricks at 1280x720, from one shown frame to the next, where 16.67 ms is perfect. \
        The direct calls are downcalls of `java.lang.foreign` from a static final handle, \
        bound as the platform binds them. \
        A handle also sets the thread's context class loader and puts it back. \
        The JDK's field for that is volatile, so each call's read of it waits for the last call's write. \
        That alone misses the goal, as the last row shows; the rest is mostly the platform's lookup \
        of its thread's buffer.
        """);
  }

  private static void present(Report report, Xvfb screen, Path project) throws Exception {
    Launcher awt =
        screen.shows(
            Launcher.of(
                Program.java().command().getFirst(),
                "-XX:+UseSerialGC",
                "-cp",
                Program.jarOf(AwtPeer.class),
                AwtPeer.class.getName()));
    double[] ours = new double[ROUNDS];
    double[] theirs = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      JsonObject played =
          played(
              plinth(screen, project)
                  .run(
                      "--game",
                      "Gradient",
                      "--fast",
                      "--frames",
                      FRAMES,
                      "--json",
                      "-ini:Game:[Plinth.Window]:Width=" + WIDTH,
                      "-ini:Game:[Plinth.Window]:Height=" + HEIGHT));
      ours[round] = frameMs(played).get("median").getAsDouble();
      theirs[round] = Double.parseDouble(awt.run(FRAMES).expect(0).out());
    }
    report.faster(
        "Fill and present 1920x1080",
        millis(Timing.median(ours)),
        "AWT BufferStrategy",
        millis(Timing.median(theirs)),
        2);
  }

  private static void allocation(Report report, Xvfb screen, Path project) throws Exception {
    BundleJar.bundle("probe")
        .imports("dev.plinth.game", "dev.plinth.hal", "com.sun.management")
        .declares(Game.class, "probe.Probe", "Probe")
        .code(PROBE)
        .writeTo(project.resolve("Binaries/probe.jar"));
    JsonObject played = played(plinth(screen, project).run("--frames", 900, "--json"));
    double[] bytes =
        played.getAsJsonObject("state").getAsJsonArray("bytes").asList().stream()
            .skip(300)
            .mapToDouble(JsonElement::getAsDouble)
            .toArray();
    report.atMost(
        "Allocated by all threads in a frame", new Report.Cost(Timing.median(bytes), "bytes"), 0);
    report.figure(
        "Of the 600 frames after the first five seconds, those that allocate at all",
        String.format(
            Locale.ROOT,
            "%d, with %.0f bytes in all",
            Arrays.stream(bytes).filter(frame -> frame > 0).count(),
            Arrays.stream(bytes).sum()));
  }

  private static void pacing(Report report, Xvfb screen, Path project) throws Exception {
    Path serves = project.resolve("serves.jsonl");
    StringBuilder play = new StringBuilder("{\"format\":1,\"game\":\"Bricks\",\"frameRate\":60}\n");
    for (int second = 0; second < 600; second++) {
      play.append("{\"frame\":").append(60 * second).append(",\"pressed\":[\"Fire\"]}\n");
    }
    Files.writeString(serves, play);
    try (Running game = plinth(screen, project).start("--shell", "--replay", serves)) {
      game.ask("game:stats --json");
      Thread.sleep(3000);
      game.ask("game:stats --reset --json");
      Thread.sleep(PACED_SECONDS * 1000);
      report.figure("Frame time at 60 Hz", summary(game));
      for (int i = 0; i < PACED_SECONDS * 10; i++) {
        BundleJar.platform("Dropped" + i)
            .writeTo(project.resolve("Platforms/dropped" + i + ".jar"));
        Files.deleteIfExists(project.resolve("Platforms/dropped" + (i - 5) + ".jar"));
        Thread.sleep(100);
      }
      report.figure(
          "The same, with ten bundles dropped in and ten taken out a second", summary(game));
      if (!game.ask("platform:list").contains("Dropped" + (PACED_SECONDS * 10 - 1))) {
        throw new IllegalStateException("The drops did not arrive");
      }
      game.finish().expect(0);
    }
  }

  private static String summary(Running game) throws Exception {
    JsonObject stats =
        JsonParser.parseString(game.ask("game:stats --reset --json")).getAsJsonObject();
    return String.format(
        Locale.ROOT,
        "99th percentile %.2f ms, longest %.2f ms, %s gaps in the sound",
        frameMs(stats).get("p99").getAsDouble(),
        frameMs(stats).get("max").getAsDouble(),
        stats.getAsJsonObject("timing").get("soundGaps"));
  }

  private static JsonObject frameMs(JsonObject stats) {
    return stats.getAsJsonObject("timing").getAsJsonObject("frameMs");
  }

  static JsonObject played(Outcome run) {
    if (run.expect(0).err().contains("so the game runs")) {
      throw new IllegalStateException("The run had no window or no sound: " + run.err());
    }
    return run.json().getAsJsonObject();
  }

  static Launcher plinth(Xvfb screen, Path project) {
    return screen
        .shows(Launcher.plinth("--project", project, "run"))
        .env("SDL_AUDIO_DRIVER", "dummy");
  }

  private static Path project(Path work, String sample) throws IOException {
    Path jar = Path.of(sample, "Binaries", "sample-" + sample.toLowerCase(Locale.ROOT) + ".jar");
    Files.createDirectories(work.resolve(sample).resolve("Binaries"));
    Files.copy(Checkout.installation().resolve("Samples").resolve(jar), work.resolve(jar));
    Checkout.copySampleContent(sample, work.resolve(sample));
    return work.resolve(sample);
  }
}
