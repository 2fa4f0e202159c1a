package dev.plinth.bench.config;

import static dev.plinth.bench.Report.Cost.millis;

import dev.plinth.bench.Program;
import dev.plinth.bench.Report;
import dev.plinth.bench.Suite;
import dev.plinth.bench.Timing;
import dev.plinth.paths.AtomicFile;
import dev.plinth.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** An Unreal engineer's questions over all platforms, as whole processes. */
public final class QuestionsSuite implements Suite {
  @Override
  public String name() {
    return "questions";
  }

  @Override
  public String title() {
    return "Config over all platforms";
  }

  @Override
  public void run(Report report, Path work) throws Exception {
    Path corpus = Checkout.top().resolveSibling("shared/corpus/config");
    for (String name : List.of("NotYetGames+WarriOrb", "DaveFace+UnrealRetroShaders")) {
      if (Files.isDirectory(corpus.resolve(name))) {
        beside(
            report,
            name.substring(name.indexOf('+') + 1),
            changed(copy(corpus.resolve(name), work.resolve(name))));
      }
    }
    Map<String, Program> few =
        questions(changed(GeneratedTree.writePlugins(work.resolve("few"), 100)));
    Map<String, Program> many =
        questions(changed(GeneratedTree.writePlugins(work.resolve("many"), 300)));
    for (String question : few.keySet()) {
      double[] times =
          Timing.millis(1, 5, Objects.requireNonNull(many.get(question)), few.get(question));
      report
          .on(question)
          .within("With 300 plugins", millis(times[0]), "with 100", millis(times[1]), 3);
    }
    double[] lint = Timing.millis(0, 3, lint(work, 5_000), lint(work, 1_500), lint(work, 500));
    report.within(
        "`config lint` with 1,500 platforms", millis(lint[1]), "with 500", millis(lint[2]), 3);
    report.within(
        "`config lint` with 5,000 platforms", millis(lint[0]), "with 500", millis(lint[2]), 10);
    report.note(
        """
        Each is a whole process, on a copy of the project in a git repository, with one console variable changed in `DefaultEngine.ini`.
        WarriOrb is the corpus's project with the most files and platforms, and UnrealRetroShaders that with the most bytes. Each generated plugin
        has a type of its own and patches `Engine` for all platforms and for one of five; each generated platform has two files.

        Where `diff --since` misses its goal, starting git four times and reading the old files takes about 40 ms, and the start-up cache
        lacks the code that runs after git has answered. UnrealRetroShaders adds 1.5 MB of device profiles to parse.
        """);
  }

  private static void beside(Report report, String name, Path project) throws Exception {
    Program list = Program.plinth("--project", project, "platform", "list");
    for (Map.Entry<String, Program> question : questions(project).entrySet()) {
      double[] times = Timing.millis(1, 11, question.getValue(), list);
      report
          .on(name)
          .within(question.getKey(), millis(times[0]), "`platform list`", millis(times[1]), 2);
    }
  }

  /** Each one's exit status shows that it met the changed line. */
  private static Map<String, Program> questions(Path project) {
    Program config = Program.plinth("--project", project, "config");
    return new TreeMap<>(
        Map.of(
            "`config cvar`", config.with("cvar", "r.ScreenPercentage"),
            "`config find`", config.with("find", "r.ScreenPercentage"),
            "`config diff --since`", config.with("diff", "--since", "HEAD").expecting(1)));
  }

  private static Program lint(Path work, int platforms) throws IOException {
    return Program.plinth(
        "--project",
        GeneratedTree.writePlatforms(work.resolve("platforms" + platforms), platforms),
        "config",
        "lint");
  }

  private static Path changed(Path project) throws Exception {
    Program git =
        Program.of(
            "git", "-C", project, "-c", "user.name=Bench", "-c", "user.email=bench@example.com");
    git.with("init").run();
    git.with("add", "--all").run();
    git.with("commit", "--no-gpg-sign", "--message", "All").run();
    Program.plinth(
            "--project",
            project,
            "config",
            "set",
            "Engine",
            "SystemSettings",
            "r.ScreenPercentage",
            "77",
            "--new")
        .run();
    return project;
  }

  private static Path copy(Path from, Path to) throws IOException {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        AtomicFile.write(to.resolve(from.relativize(file)), Files.readAllBytes(file));
      }
    }
    return to;
  }
}
