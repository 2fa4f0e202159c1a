package dev.plinth.bench.staging;

import static dev.plinth.bench.Report.Cost.millis;

import dev.plinth.bench.Program;
import dev.plinth.bench.Report;
import dev.plinth.bench.Suite;
import dev.plinth.bench.Timing;
import dev.plinth.host.Host;
import dev.plinth.internal.Folders;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Checkout;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Whole {@code plinth audit} and {@code plinth stage} processes. */
public final class StagingSuite implements Suite {
  private static final int JARS = 1000;
  private static final int ASSETS = 2000;

  @Override
  public String name() {
    return "staging";
  }

  @Override
  public String title() {
    return "Audit and staging";
  }

  @Override
  public void run(Report report, Path work) throws Exception {
    List<String> terms = terms(500);
    SourceTree.race(report, work);
    audit(report, work, terms);

    stage(report, "the sample", project(work.resolve("Small"), 0), terms.getFirst());
    stage(report, "200 MB of assets", project(work.resolve("Medium"), 100_000), terms.getFirst());
    stage(report, "2 GB of assets", project(work.resolve("Large"), 1_000_000), terms.getFirst());
    report.note(
        """
        The source is the JDK's, five times over, in the page cache, and its terms are those of all consoles. `rg` prints each line that has
        one, and Plinth judges each `switch` too. The jars are those of the local Maven repository, with one more that holds the first term,
        which every run must report. The peer is one `unzip -p` for all of them, piped to `grep -aiF`
        in the C locale; it reads no names and no nested archives. The terms are made-up words of 7
        to 11 letters. The assets are 2,000 files of random bytes. Every first stage is audited.
        """);
    report.note(
        """
        Every process first starts the JVM and the host, as `platform list` does. That alone is more
        than a fifth of a small first stage. Beyond it, an
        unchanged stage reads the rules and the manifests and takes each file's status. Half of the
        jars' time is zlib's. Against `rg`, the search itself is a quarter of the time, with no vector instructions. Most of the rest
        is reading, judging everyday words, and listing the whole tree first, since its folders bring terms.
        """);
  }

  private static void audit(Report report, Path work, List<String> terms) throws Exception {
    Path many = Files.createDirectory(work.resolve("many"));

    List<Path> real;
    try (Stream<Path> files =
        Files.walk(Path.of(System.getProperty("user.home"), ".m2", "repository"))) {
      real = files.filter(file -> file.toString().endsWith(".jar")).sorted().limit(JARS).toList();
    }
    for (int i = 0; i < real.size(); i++) {
      Files.copy(real.get(i), many.resolve(i + ".jar"));
    }
    String term = terms.getFirst();
    new BundleJar().file("a.txt", "Log" + term + "\n").writeTo(many.resolve("planted.jar"));
    double[] large =
        Timing.millis(
            0, 3, plinth(many, term), peer(many, term), plinth(many, String.join(",", terms)));
    String what = "Audit " + real.size() + " jars";
    report.faster(what, millis(large[0]), "unzip and grep", millis(large[1]), 2);
    report.within(
        what + " for " + terms.size() + " terms",
        millis(large[2]),
        "one term",
        millis(large[0]),
        2);

    report.figure(
        "Peak memory of the jars' audit, in a heap of 256 MB",
        Program.of("env", "PLINTH_JAVA_OPTS=-Xmx256m")
            .with(Program.plinth("audit", many, "--confidential", term).command().toArray())
            .expecting(1)
            .peakMemory());
  }

  private static void stage(Report report, String what, Path project, String term)
      throws Exception {
    Path out = project.resolveSibling("out");
    List<String> words =
        List.of("stage", "--platform", "Linux", "--out", out.toString(), "--confidential", term);
    twice(
        report.on(what),
        "Stage again",
        out,
        Program.plinth("--project", project).with(words.toArray())::output);
    try (Host host = Host.builder().project(project).follow(false).start()) {
      twice(
          report.on(what),
          "Stage again in a running host",
          out,
          () -> {
            StringWriter said = new StringWriter();
            host.execute(words, new PrintWriter(said), new PrintWriter(said));
            return said.toString();
          });
    }
  }

  private static void twice(Report report, String what, Path out, Callable<String> stage)
      throws Exception {
    double[] times =
        Timing.millis(
            1,
            3,
            saying(stage, ": clean."),
            saying(stage, "up to date"),
            () -> Folders.delete(out));
    report.within(what, millis(times[1]), "the first run", millis(times[0]), 0.2);
  }

  private static Timing.Work plinth(Path jars, String terms) {
    return saying(
        Program.plinth("audit", jars, "--confidential", terms).expecting(1)::output,
        "planted.jar!/a.txt:1");
  }

  private static Timing.Work peer(Path jars, String term) {
    String pipe = "unzip -p \"$1/*.jar\" | LC_ALL=C grep -aiF \"$2\"";
    return saying(Program.of("sh", "-c", pipe, "sh", jars, term)::output, "Log" + term);
  }

  static Timing.Work saying(Callable<String> program, String expected) {
    return () -> {
      String output = program.call();
      if (!output.contains(expected)) {
        throw new IllegalStateException("'" + expected + "' is not in:\n" + output);
      }
    };
  }

  static Path project(Path project, int assetSize) throws IOException {
    Path binaries = Files.createDirectories(project.resolve("Binaries"));
    for (Path jar : Folders.list(Checkout.installation().resolve("Samples/Bricks/Binaries"))) {
      Files.copy(jar, binaries.resolve(Folders.name(jar)));
    }
    SplittableRandom random = new SplittableRandom(1);
    byte[] bytes = new byte[assetSize];
    for (int i = 0; assetSize > 0 && i < ASSETS; i++) {
      random.nextBytes(bytes);
      Files.write(
          Files.createDirectories(project.resolve("Content/Set" + i % 40)).resolve(i + ".bin"),
          bytes);
    }
    return project;
  }

  /** Words that can be spoken, so that their starts are as common in code as real names' are. */
  private static List<String> terms(int count) {
    Random random = new Random(2);
    List<String> terms = new ArrayList<>();
    while (terms.size() < count) {
      StringBuilder word = new StringBuilder();
      for (int i = 0; i < 7 + terms.size() % 5; i++) {
        String letters = i % 2 == 0 ? "bcdfghklmnprstvz" : "aeiou";
        char letter = letters.charAt(random.nextInt(letters.length()));
        word.append(i == 0 ? Character.toUpperCase(letter) : letter);
      }
      terms.add(word.toString());
    }
    return terms;
  }
}
