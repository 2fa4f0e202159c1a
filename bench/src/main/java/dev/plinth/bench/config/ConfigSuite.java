package dev.plinth.bench.config;

import static dev.plinth.bench.Report.Cost.millis;
import static dev.plinth.bench.Report.Cost.nanos;

import dev.plinth.bench.Program;
import dev.plinth.bench.Report;
import dev.plinth.bench.Suite;
import dev.plinth.bench.Timing;
import dev.plinth.config.Config;
import dev.plinth.config.ConfigFile;
import dev.plinth.config.ConfigKey;
import dev.plinth.config.ConfigQuery;
import dev.plinth.config.ConfigView;
import dev.plinth.engine.config.merge.Merge;
import dev.plinth.engine.config.merge.Renames;
import dev.plinth.host.Host;
import dev.plinth.ini.Dialect;
import dev.plinth.ini.IniText;
import dev.plinth.platform.PlatformName;
import dev.plinth.testing.Checkout;
import java.io.IOException;
import java.io.Reader;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ini4j.Ini;

/** Loading, reading and asking from the command line. */
public final class ConfigSuite implements Suite {
  private static final ConfigQuery GENERATED =
      ConfigQuery.of("Engine", PlatformName.of(GeneratedTree.PLATFORM));
  private static final int READS = 200_000;

  /** A hierarchy to time. */
  private record Input(String name, Path root, Path project, ConfigQuery query) {
    Host start() throws IOException {
      return Host.builder().root(root).project(project).follow(false).start();
    }
  }

  @Override
  public String name() {
    return "config";
  }

  @Override
  public String title() {
    return "Config";
  }

  @Override
  public void run(Report report, Path work) throws Exception {
    Input usual = generated(work, 360_000);
    List<Input> real = realProjects();
    for (Input input :
        Stream.concat(Stream.of(usual, generated(work, 20_000)), real.stream()).toList()) {
      load(report, input);
    }
    Input large = generated(work, 1_600_000);
    Input huge = generated(work, 16_000_000);
    Report.Cost largeByte = nanos(load(report, large) / 1.6);
    report.within(
        "A byte of a 16 MB tree", nanos(load(report, huge) / 16), "of a 1.6 MB tree", largeByte, 2);
    report.within(
        "The same, less the collector's pauses",
        nanos(unpaused(huge) / 16),
        "of a 1.6 MB tree",
        nanos(unpaused(large) / 1.6),
        2);
    double few = load(report, list(work, 1_000));
    double many = load(report, list(work, 10_000));
    report.within(
        "One of 10,000 `+` lines", nanos(many * 100), "one of 1,000", nanos(few * 1000), 2);
    read(report, usual);
    for (Input input : Stream.concat(Stream.of(usual), real.stream().limit(2)).toList()) {
      process(report, input);
    }
    report.note(
        """
        A load is one `Config.view` call in a warm JVM: it finds the files, reads the `.uproject`, and merges
        with origins. ini4j is handed the files that were found, and loads them into one model with escaping off
        and multi-options on. Reads go round every key of the hierarchy. Real projects are timed where the corpus
        lies beside the checkout.
        """);
    report.note(
        """
        Where a load misses its goal, there are two causes. Finding the files lists about ten folders and parses
        the `.uproject`, which ini4j is spared and which alone can exceed half of its time on a small project.
        The merge itself is bound by allocation: each key keeps its name, value and origin as objects, so that no
        read has to make them. The largest tree adds the garbage collector's copying, on both sides.
        """);
  }

  /** Returns the milliseconds of one load. */
  private static double load(Report report, Input input) throws Exception {
    try (Host host = input.start()) {
      Config config = host.engine().service(Config.class);
      ConfigView view = config.view(input.query());
      long bytes = 0;
      for (ConfigFile file : view.files()) {
        bytes += Files.size(Path.of(file.path()));
      }
      if (view.sections().isEmpty() || !ini4j(view).keySet().containsAll(view.sections())) {
        throw new IllegalStateException("The two sides read different sections of " + input);
      }
      int rounds = Math.clamp(60_000_000 / bytes, 9, 2000);
      double[] times =
          Timing.millis(
              rounds,
              rounds,
              () -> config.view(input.query()),
              () -> merge(view),
              () -> ini4j(view));
      String what = "%s (%,d kB)".formatted(input.name(), bytes / 1000);
      report
          .on(what)
          .faster(
              "Load and merge the same files, 15 kB to 16 MB",
              millis(times[1]),
              "ini4j",
              millis(times[2]),
              2);
      report.on(what).beside("Find them too", millis(times[0]), "ini4j", millis(times[2]));
      return times[0];
    }
  }

  /** The mean milliseconds of a load outside garbage collection. */
  private static double unpaused(Input input) throws IOException {
    try (Host host = input.start()) {
      Config config = host.engine().service(Config.class);
      int rounds = 12;
      double start = System.nanoTime() / 1e6 - pausedMillis();
      for (int round = 0; round < rounds; round++) {
        config.view(input.query());
      }
      return (System.nanoTime() / 1e6 - pausedMillis() - start) / rounds;
    }
  }

  private static long pausedMillis() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionTime)
        .sum();
  }

  private static void read(Report report, Input input) throws Exception {
    try (Host host = input.start()) {
      ConfigView view = host.engine().service(Config.class).view(input.query());
      Ini ini = ini4j(view);
      // Copies, as a caller's names would be: neither side may find a key by its identity.
      ConfigKey[] keys =
          view.sections().stream()
              .flatMap(
                  section ->
                      view.keys(section).stream()
                          .filter(key -> ini.get(section, key) != null)
                          .map(key -> new ConfigKey(copy(section), copy(key))))
              .toArray(ConfigKey[]::new);
      LongSupplier ours =
          () -> {
            long length = 0;
            for (int i = 0; i < READS; i++) {
              ConfigKey key = keys[i % keys.length];
              length += view.text(key.section(), key.key(), "").length();
            }
            return length;
          };
      LongSupplier theirs =
          () -> {
            long length = 0;
            for (int i = 0; i < READS; i++) {
              ConfigKey key = keys[i % keys.length];
              length += ini.get(key.section(), key.key()).length();
            }
            return length;
          };
      double[] times = Timing.nanosEach(READS, ours, theirs);
      report.faster("Read a key from a view", nanos(times[0]), "ini4j's `get`", nanos(times[1]), 1);
      long[] length = new long[1];
      long bytes = Timing.allocated(() -> length[0] = ours.getAsLong());
      report.atMost("Allocation of a read", new Report.Cost(bytes / (double) READS, "bytes"), 0);
    }
  }

  private static void process(Report report, Input input) throws Exception {
    ConfigView view;
    try (Host host = input.start()) {
      view = host.engine().service(Config.class).view(input.query());
    }
    String section =
        view.sections().reversed().stream()
            .filter(name -> !view.keys(name).isEmpty())
            .findFirst()
            .orElseThrow();
    String key = view.keys(section).getLast();
    Program plinth = Program.plinth("--root", input.root(), "--project", input.project());
    Program get =
        plinth.with(
            "config",
            "get",
            input.query().type(),
            section,
            key,
            "--platform",
            input.query().platform().orElseThrow());
    if (!get.output().contains(view.text(section, key).orElseThrow())) {
      throw new IllegalStateException(get + " gave another value than the API");
    }
    double[] times = Timing.millis(2, 31, get, plinth.with("platform", "list"));
    report
        .on(input.name())
        .within("`config get`", millis(times[0]), "`platform list`", millis(times[1]), 1.25);
  }

  private static void merge(ConfigView view) throws IOException {
    Merge merge = new Merge(Dialect.RUNTIME, new Renames(), UnaryOperator.identity(), null);
    for (ConfigFile file : view.files()) {
      merge.add(file, IniText.read(Path.of(file.path())).text(), Merge.Mode.OPERATORS);
    }
    merge.view();
  }

  private static Ini ini4j(ConfigView view) throws IOException {
    Ini ini = new Ini();
    org.ini4j.Config settings = new org.ini4j.Config();
    settings.setEscape(false);
    settings.setMultiOption(true);
    settings.setEmptyOption(true);
    settings.setTree(false);
    ini.setConfig(settings);
    for (ConfigFile file : view.files()) {
      try (Reader reader = Files.newBufferedReader(Path.of(file.path()))) {
        ini.load(reader);
      }
    }
    return ini;
  }

  private static String copy(String text) {
    return String.valueOf(text.toCharArray());
  }

  private static Input generated(Path work, int bytes) throws IOException {
    Path root = work.resolve("tree" + bytes);
    return new Input("a generated tree", root, GeneratedTree.write(root, bytes), GENERATED);
  }

  private static Input list(Path work, int lines) throws IOException {
    Path root = work.resolve("list" + lines);
    return new Input(
        "%,d `+` lines on one key".formatted(lines),
        root,
        GeneratedTree.writeList(root, lines),
        GENERATED);
  }

  private static List<Input> realProjects() {
    Path corpus = Checkout.top().resolveSibling("shared/corpus/config");
    return Stream.of(
            "NotYetGames+WarriOrb/Engine",
            "arbonagw+HeliumRain/Engine",
            "CesiumGS+cesium-unreal-samples/Engine",
            "arbonagw+HeliumRain/Editor",
            "DaveFace+UnrealRetroShaders/DeviceProfiles")
        .map(name -> name.split("[+/]", -1))
        .map(
            parts ->
                new Input(
                    parts[1] + "'s " + parts[2],
                    Checkout.installation(),
                    corpus.resolve(parts[0] + "+" + parts[1]),
                    ConfigQuery.of(parts[2], PlatformName.of("Linux"))))
        .filter(input -> Files.isDirectory(input.project()))
        .toList();
  }
}
