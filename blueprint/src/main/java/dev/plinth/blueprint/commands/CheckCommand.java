package dev.plinth.blueprint.commands;

import static java.util.stream.Collectors.joining;

import dev.plinth.blueprint.Diagnostic;
import dev.plinth.blueprint.World;
import dev.plinth.blueprint.reload.ReloadingWorld;
import dev.plinth.blueprint.source.ClassFiles;
import dev.plinth.blueprint.uses.BlueprintFiles;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.command.Table;
import dev.plinth.internal.assets.Asset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code blueprint check}. */
@CommandLine.Command(
    description = "Find what is broken in assets, compile graph text, and name what cannot run.")
final class CheckCommand implements Command {
  enum Verdict {
    OK("ok"),
    /** Of an asset in which nothing is broken. */
    NEEDS_UNREAL("needs Unreal"),
    BROKEN("broken"),
    /** Of text that has an error of any kind. */
    FAILED("failed"),
    UNREAD("not judged");

    private final String words;

    Verdict(String words) {
      this.words = words;
    }

    @Override
    public String toString() {
      return words;
    }
  }

  /** One class, with the findings that its text shows and the words after its verdict there. */
  record Checked(
      String path,
      boolean ok,
      Verdict verdict,
      List<Diagnostic> diagnostics,
      List<Diagnostic> shown,
      String detail) {}

  record Row(String path, boolean ok, Verdict verdict, List<Diagnostic> diagnostics) {}

  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = "An asset, a folder of assets, graph text, or a folder of graphs.")
  List<Path> paths;

  @Option(
      names = "--strict",
      description = "Also fails an asset that needs Unreal, and lists each such node.")
  boolean strict;

  @Override
  public Result run(Invocation invocation) {
    ReloadingWorld world = BlueprintCommands.newWorld(invocation);
    AssetCheck assets = new AssetCheck(world, BlueprintCommands.library(invocation), strict);
    List<Checked> all = new ArrayList<>();
    for (Path path : paths) {
      List<Path> files =
          ClassFiles.isAsset(path)
              ? List.of(path)
              : Files.isDirectory(path)
                  ? BlueprintFiles.below(path).stream().filter(AssetCheck::concerns).toList()
                  : List.of();
      files.forEach(file -> all.add(assets.check(file)));
      if (files.isEmpty() || (Files.isDirectory(path) && ClassFiles.holdsText(path))) {
        all.add(checkText(world, path));
      }
    }
    Result result =
        Result.of(
            all.stream()
                .map(each -> new Row(each.path(), each.ok(), each.verdict(), each.diagnostics()))
                .toList(),
            () -> text(all));
    return all.stream().anyMatch(each -> each.verdict() == Verdict.UNREAD)
        ? result.exiting(2)
        : result.answering(all.stream().allMatch(Checked::ok));
  }

  private static Checked checkText(World world, Path path) {
    List<Diagnostic> found = world.check(path);
    boolean ok = found.stream().noneMatch(Diagnostic::isError);
    boolean judged =
        Files.exists(path)
            && found.stream()
                .noneMatch(
                    each ->
                        each.code().equals("blueprint-graph-kind")
                            ? each.node().isEmpty()
                            : each.code().equals("blueprint-empty")
                                && Files.isDirectory(Path.of(each.problem().file())));
    return new Checked(
        path.toString(),
        ok,
        !judged ? Verdict.UNREAD : ok ? Verdict.OK : Verdict.FAILED,
        found,
        found,
        "");
  }

  private static String text(List<Checked> all) {
    StringBuilder text = new StringBuilder();
    Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
    for (Checked each : all) {
      each.shown()
          .forEach(diagnostic -> text.append(BlueprintCommands.line(diagnostic)).append('\n'));
      text.append(Table.printable(each.path() + ": " + each.verdict() + each.detail()))
          .append('\n');
      counts.merge(each.verdict(), 1, Integer::sum);
    }
    if (all.stream().filter(each -> Asset.isNamed(each.path())).count() > 1) {
      text.append(
          counts.entrySet().stream()
              .map(count -> count.getKey() + ": " + count.getValue())
              .collect(joining(", ", "\n", "\n")));
    }
    return text.toString();
  }
}
