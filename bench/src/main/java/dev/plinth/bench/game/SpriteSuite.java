package dev.plinth.bench.game;

import static dev.plinth.bench.Report.Cost.millis;
import static dev.plinth.bench.Report.Cost.nanos;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.plinth.bench.Program;
import dev.plinth.bench.Report;
import dev.plinth.bench.Suite;
import dev.plinth.game.Game;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Xvfb;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** The canvas's two back ends, each beside its peer, in processes of their own. */
public final class SpriteSuite implements Suite {
  @SuppressWarnings("InlineFormatString") // It is a whole program.
  private static final String PROBE =
      """
      package probe;
      import dev.plinth.game.*;
      import dev.plinth.media.*;
      public class Probe implements Game {
        static final com.sun.management.ThreadMXBean THREADS =
            (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        final double[] frameMillis = new double[%1$s], spriteNanos = new double[%1$s], bytes = new double[%1$s];
        transient float[] places;
        transient Image ball;
        transient int frame;
        transient long last, allocated;
        public void start(GameContext context) {
          ball = context.content().image("ball.png");
          var file = java.nio.ByteBuffer.wrap(context.content().bytes("places")).asFloatBuffer();
          file.get(places = new float[file.remaining()]);
        }
        public void update(Frame now) { frame = (int) now.number(); }
        public void draw(Canvas canvas) {
          long start = System.nanoTime(), total = THREADS.getTotalThreadAllocatedBytes();
          frameMillis[frame] = (start - last) / 1e6;
          bytes[frame] = total - allocated;
          last = start;
          allocated = total;
          canvas.smooth(%3$s);
          start = System.nanoTime();
          for (int from = 0; from < places.length; from += 3 * 8191) {
            record(canvas, ball, places, from, Math.min(places.length, from + 3 * 8191));
          }
          spriteNanos[frame] = 3.0 * (System.nanoTime() - start) / places.length;
        }
        static void record(Canvas canvas, Image ball, float[] places, int from, int to) {
          for (int i = from; i < to; i += 3) {
            canvas.sprite(ball, places[i], places[i + 1], %2$s ? places[i + 2] : 0, 1, Canvas.WHITE);
          }
        }
      }
      """;

  /** The milliseconds of a frame, the nanoseconds of a sprite, and the bytes of a frame. */
  @SuppressWarnings("ArrayRecordComponent") // Nothing compares these records.
  private record Sides(double[] ours, double[] theirs) {}

  private record Load(int side, int count, int frames, boolean turns, boolean smooth) {
    Report in(Report report) {
      return report.on("%,d".formatted(count));
    }
  }

  @Override
  public String name() {
    return "sprites";
  }

  @Override
  public String title() {
    return "The canvas";
  }

  @Override
  public void run(Report report, Path work) throws Exception {
    try (Xvfb screen = new Xvfb("Xvfb", SpriteField.WIDTH + "x" + SpriteField.HEIGHT + "x24")) {
      double allocated = 0;
      for (int count : new int[] {10_000, 100_000}) {
        Load load = new Load(8, count, 6 + 800_000 / count, true, true);
        Sides best = compare(screen, work, "gpu", GdxPeer.class, load);
        load.in(report)
            .faster(
                "Record one of so many sprites",
                nanos(best.ours[1]),
                "libGDX",
                nanos(best.theirs[1]),
                3);
        load.in(report)
            .faster(
                "A frame on the GPU", millis(best.ours[0]), "libGDX", millis(best.theirs[0]), 1);
        allocated = Math.max(allocated, best.ours[2]);
      }
      for (String how : List.of("plain", "rotated", "rotated and smoothed")) {
        for (int count : new int[] {10_000, 100_000}) {
          // Long enough for the JIT compiler to be done before the second half.
          int frames =
              2
                  + (how.equals("plain") ? 1_500_000 : how.equals("rotated") ? 600_000 : 200_000)
                      / count;
          Load load =
              new Load(32, count, frames, how.contains("rotated"), how.contains("smoothed"));
          Sides best = compare(screen, work, "software", Java2dPeer.class, load);
          Report.Cost theirs = millis(best.theirs[0]);
          load.in(report)
              .faster("A frame in software, " + how, millis(best.ours[0]), "Java2D", theirs, 2);
          if (count == 10_000) {
            double alone = plinth(screen, work, "software", load, "-XX:ActiveProcessorCount=1")[0];
            report
                .on(how)
                .beside("10,000 in software on one thread", millis(alone), "Java2D", theirs);
          }
        }
      }
      report.atMost(
          "Allocated by all threads in a frame on the GPU", new Report.Cost(allocated, "bytes"), 0);
    }
    report.note(
        """
        Every side draws the same balls with a soft edge at 1280x720, and each figure is the median of the second \
        half of the better of two runs, since some runs get only one core. Plinth's frames are whole frames of `plinth run --fast`, shown on an X server in memory. \
        The GPU is no real one: Plinth is on lavapipe and libGDX 1.14 on llvmpipe, with 8x8 sprites, rotated and \
        smoothed. Recording is the time in the game's calls. It leaves out each side's upload and libGDX's flushes. \
        The software rows have 32x32 sprites. Java2D draws a premultiplied image into another, and shows nothing. \
        It has one thread, and Plinth's canvas one for each core, up to four. \
        By `perf`, over four fifths of a frame's processor time on lavapipe is Mesa's rasteriser. Plinth's vertex shader \
        makes the corners that libGDX makes while it records, and lavapipe runs that shader on one thread. \
        An empty frame takes about 3.7 ms there, most of it in the kernel, between the driver and the X server.
        """);
  }

  /** Two runs of each side in turns, and the one of each whose frames were faster. */
  private static Sides compare(Xvfb screen, Path work, String renderer, Class<?> main, Load load)
      throws Exception {
    Sides first = new Sides(plinth(screen, work, renderer, load), peer(screen, work, main, load));
    Sides second = new Sides(plinth(screen, work, renderer, load), peer(screen, work, main, load));
    return new Sides(
        (first.ours[0] < second.ours[0] ? first : second).ours,
        (first.theirs[0] < second.theirs[0] ? first : second).theirs);
  }

  private static double[] plinth(
      Xvfb screen, Path project, String renderer, Load load, String... jvmOptions)
      throws Exception {
    Path content = Files.createDirectories(project.resolve("Content"));
    ImageIO.write(SpriteField.ball(load.side), "png", content.resolve("ball.png").toFile());
    float[] places = SpriteField.places(load.count);
    ByteBuffer file = ByteBuffer.allocate(Float.BYTES * places.length);
    file.asFloatBuffer().put(places);
    Files.write(content.resolve("places"), file.array());
    BundleJar.bundle("probe")
        .imports("dev.plinth.game", "dev.plinth.media", "com.sun.management")
        .declares(Game.class, "probe.Probe", "Probe")
        .code(PROBE.formatted(load.frames, load.turns, load.smooth))
        .writeTo(project.resolve("Binaries/probe.jar"));
    Path png = project.resolve("last.png");
    JsonObject played =
        GameSuite.played(
            GameSuite.plinth(screen, project)
                .env("PLINTH_JAVA_OPTS", String.join(" ", jvmOptions))
                .run(
                    "--renderer",
                    renderer,
                    "--fast",
                    "--frames",
                    load.frames,
                    "--json",
                    "--screenshot",
                    png));
    if ((ImageIO.read(png.toFile()).getRGB((int) places[0], (int) places[1]) & 0xFF) == 0) {
      throw new IllegalStateException("The first sprite was not drawn");
    }
    return Stream.of("frameMillis", "spriteNanos", "bytes")
        .mapToDouble(samples -> steady(played.getAsJsonObject("state"), samples))
        .toArray();
  }

  private static double[] peer(Xvfb screen, Path project, Class<?> main, Load load)
      throws Exception {
    String printed =
        screen
            .shows(
                Launcher.of(
                    Program.java().command().getFirst(),
                    "-XX:+UseSerialGC",
                    "-cp",
                    System.getProperty("java.class.path"),
                    main.getName()))
            .run(
                project.resolve("Content/ball.png"),
                load.count,
                load.frames,
                load.turns,
                load.smooth)
            .expect(0)
            .out();
    return Stream.of(printed.strip().split(" ")).mapToDouble(Double::parseDouble).toArray();
  }

  private static double steady(JsonObject state, String samples) {
    return SpriteField.steady(
        state.getAsJsonArray(samples).asList().stream()
            .mapToDouble(JsonElement::getAsDouble)
            .toArray());
  }
}
