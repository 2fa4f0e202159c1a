package dev.plinth.bench.blueprint;

import static java.util.Objects.requireNonNull;

import dev.plinth.bench.Program;
import dev.plinth.bench.Report;
import dev.plinth.bench.Suite;
import dev.plinth.bench.Timing;
import dev.plinth.blueprint.World;
import dev.plinth.blueprint.Worlds;
import dev.plinth.blueprint.value.ScriptObject;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Running, compiling and reinstancing Blueprints. */
public final class BlueprintSuite implements Suite {
  private static final int OBJECTS = 10_000;

  /** What the editor writes on every pin, and the builder leaves out. */
  private static final String EDITOR_FIELDS =
      "PinType.PinSubCategoryMemberReference=(),PinType.PinValueType=(),PinType.bIsReference=False,PinType.bIsConst=False,PinType.bIsWeakPointer=False,PinType.bIsUObjectWrapper=False,PinType.bSerializeAsSinglePrecisionFloat=False,PersistentGuid=00000000000000000000000000000000,bHidden=False,bNotConnectable=False,bDefaultValueIsReadOnly=False,bDefaultValueIsIgnored=False,bAdvancedView=False,bOrphanedPin=False,";

  @Override
  public String name() {
    return "blueprint";
  }

  @Override
  public String title() {
    return "Blueprints";
  }

  @Override
  public void run(Report report, Path work) throws Exception {
    try (InputStream lua = requireNonNull(getClass().getResourceAsStream("programs.lua"))) {
      Files.copy(lua, work.resolve("programs.lua"));
    }
    function(report, work, "loops", "Primes", 60_000, JavaPrograms::primes);
    function(report, work, "vectors", "Orbit", 500_000, JavaPrograms::orbit);
    function(report, work, "arrays", "Histogram", 1_000_000, JavaPrograms::histogram);
    function(report, work, "strings", "Strings", 200_000, JavaPrograms::strings);
    function(report, work, "recursion", "Fibonacci", 29, JavaPrograms::fibonacci);
    objects(report, work);
    compiling(report, work);
    report.note(
        """
        The ticks are 100 of 10,000 objects. Every side runs the same algorithm, and the results must agree. The runaway guard is on, at its highest \
        limit. Java is warm, has no guard, and uses `int[]` and a vector record; Lua keeps vectors as plain numbers. \
        Lua times itself, so its start-up is not counted, and LuaJIT has the best of five processes. A compile is the whole of `World.load`: read, parse, \
        compile, define and verify. The 1,000-node graph has all the fields that the editor writes on a pin; the larger \
        ones have only those that matter, to stay under the file limit. The reinstancing figure includes the recompile.
        """);
    report.note(
        """
        A ticking object is a quarter larger than Java's, its Tick is a virtual call, and the tick itself is a few \
        instructions. A recursive call still counts its jumps in memory. In vector maths Plinth is level with Java, and \
        LuaJIT is ahead of both.
        """);
  }

  private static void function(
      Report report, Path work, String what, String name, int n, IntUnaryOperator java)
      throws Exception {
    World world = Worlds.create();
    world.limitJumps(10_000_000);
    ScriptObject script =
        world.spawn(
            world.load(Files.writeString(work.resolve(name + ".t3d"), GraphPrograms.text(name))));
    compare(
        report,
        work,
        what,
        name,
        n,
        size -> (Integer) requireNonNull(script.call(name, size).get("Result")),
        java);
  }

  private static void compare(
      Report report,
      Path work,
      String what,
      String name,
      int n,
      IntUnaryOperator script,
      IntUnaryOperator java)
      throws Exception {
    int expected = java.applyAsInt(n);
    double[] millis =
        Timing.millis(
            40,
            41,
            () -> agree(expected, script.applyAsInt(n)),
            () -> agree(expected, java.applyAsInt(n)));
    Report.Cost cost = Report.Cost.millis(millis[0]);
    Report program = report.on(what);
    program.within("Run", cost, "Java", Report.Cost.millis(millis[1]), 1.25);
    program.faster("Run", cost, "Lua 5.4", lua("lua5.4", work, name, n, expected), 3);
    program.faster("Run", cost, "LuaJIT", lua("luajit", work, name, n, expected), 1);
  }

  private static Report.Cost lua(String program, Path work, String name, int n, int expected)
      throws Exception {
    double best = Double.MAX_VALUE;
    // LuaJIT picks its traces by chance, and some runs take twice as long.
    for (int run = 0; run < (program.equals("luajit") ? 5 : 1); run++) {
      String[] words =
          Program.of(program, work.resolve("programs.lua"), name, n)
              .output()
              .strip()
              .split(" ", -1);
      agree(expected, Integer.parseInt(words[0]));
      best = Math.min(best, Double.parseDouble(words[1]));
    }
    return Report.Cost.millis(best);
  }

  private static void objects(Report report, Path work) throws Exception {
    World world = Worlds.create();
    Path file = Files.writeString(work.resolve("Mover.t3d"), GraphPrograms.mover(100));
    world.load(file);
    ScriptObject last =
        IntStream.rangeClosed(1, OBJECTS)
            .mapToObj(i -> world.spawn("Mover", Map.of("Speed", i)))
            .toList()
            .getLast();
    JavaPrograms.Mover[] movers =
        IntStream.rangeClosed(1, OBJECTS)
            .mapToObj(JavaPrograms.Mover::new)
            .toArray(JavaPrograms.Mover[]::new);
    compare(
        report,
        work,
        "ticks",
        "Ticks",
        100,
        frames -> {
          int before = (Integer) requireNonNull(last.get("Laps"));
          IntStream.range(0, frames).forEach(_ -> world.tick(1.0 / 60));
          return (Integer) requireNonNull(last.get("Laps")) - before;
        },
        frames -> JavaPrograms.ticks(movers, frames));

    double[] samples = new double[41];
    for (int round = -20; round < samples.length; round++) {
      Files.writeString(file, GraphPrograms.mover(200 + round) + "\n".repeat(round & 1));
      long start = System.nanoTime();
      agree(1, world.reload().size());
      samples[Math.max(round, 0)] = (System.nanoTime() - start) / 1e6;
    }
    agree(OBJECTS, ((Double) requireNonNull(last.get("Speed"))).intValue());
    report.atMost(
        "Reinstance 10,000 objects", Report.Cost.millis(Timing.median(samples)), 1000.0 / 60);
  }

  private static void compiling(Report report, Path work) throws Exception {
    Path folder = Files.createDirectory(work.resolve("Large"));
    Path real =
        Files.writeString(
            folder.resolve("Real.t3d"),
            GraphPrograms.large(1000)
                .replace(
                    "PinType.ContainerType=None,", "PinType.ContainerType=None," + EDITOR_FIELDS));
    report.atMost(
        "Compile 1,000 nodes, warm",
        Report.Cost.millis(Timing.millis(200, 41, () -> Worlds.create().load(real))[0]),
        25);
    Path small = Files.writeString(folder.resolve("Small.t3d"), GraphPrograms.large(5000));
    Path large = Files.writeString(folder.resolve("Large.t3d"), GraphPrograms.large(50_000));
    double[] millis =
        Timing.millis(
            2,
            7,
            () -> Worlds.create().load(large),
            () -> {
              for (int i = 0; i < 10; i++) {
                Worlds.create().load(small);
              }
            });
    report.within(
        "Compile 50,000 nodes",
        Report.Cost.millis(millis[0]),
        "5,000 nodes, ten times",
        Report.Cost.millis(millis[1]),
        1.5);
  }

  private static void agree(int expected, int found) {
    if (expected != found) {
      throw new IllegalStateException("expected " + expected + ", and got " + found);
    }
  }
}
