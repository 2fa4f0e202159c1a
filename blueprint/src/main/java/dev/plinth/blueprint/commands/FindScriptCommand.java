package dev.plinth.blueprint.commands;

import static java.util.stream.Collectors.joining;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.blueprint.asset.AssetContents;
import dev.plinth.blueprint.asset.AssetFile;
import dev.plinth.blueprint.review.EditorNames;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.blueprint.source.ClassFiles;
import dev.plinth.blueprint.uses.BlueprintFiles;
import dev.plinth.blueprint.uses.Query;
import dev.plinth.blueprint.uses.Use;
import dev.plinth.blueprint.uses.Uses;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.command.Table;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code blueprint find}. */
@CommandLine.Command(
    description = "Show which Blueprints call a function, or use a variable or a class.")
final class FindScriptCommand implements Command {
  /** What one file gave: its uses, and why it could not be read, or not all of it. */
  private record Searched(boolean blueprint, List<Use> uses, List<Problem> unread) {}

  @Parameters(
      index = "0",
      paramLabel = "TEXT",
      description = "Part of a name, or Class.Member. Case and spaces do not count.")
  String text;

  @Parameters(
      index = "1..*",
      paramLabel = "PATH",
      description = "The folders or files to search; the project by default.")
  List<Path> paths = List.of();

  @Option(names = "--exact", description = "Matches whole names only.")
  boolean exact;

  @Override
  public Result run(Invocation invocation) {
    Query query = new Query(text, exact);
    List<Path> files =
        BlueprintCommands.orProject(paths, invocation).stream()
            .flatMap(path -> BlueprintFiles.below(path).stream())
            .distinct()
            .toList();
    Path project = invocation.engine().directories().project();
    List<Searched> all =
        files.parallelStream()
            .map(
                file ->
                    search(
                        file,
                        (paths.isEmpty() ? project.relativize(file) : file).toString(),
                        query))
            .toList();
    List<Problem> unread = all.stream().flatMap(each -> each.unread().stream()).toList();
    BlueprintCommands.warnOf(unread, invocation);
    if (unread.isEmpty() && all.stream().noneMatch(Searched::blueprint)) {
      throw new PlinthException(
          "blueprint-empty",
          "there is no Blueprint in " + (paths.isEmpty() ? List.of(project) : paths),
          "");
    }
    List<Use> uses = all.stream().flatMap(each -> each.uses().stream()).toList();
    return Result.of(
            uses,
            () ->
                uses.isEmpty() && unread.isEmpty()
                    ? "No Blueprint uses " + Table.printable(text) + "."
                    : text(uses))
        .exiting(!unread.isEmpty() ? 2 : uses.isEmpty() ? 1 : 0);
  }

  private static Searched search(Path file, String name, Query query) {
    try {
      if (!ClassFiles.isAsset(file)) {
        return new Searched(true, Uses.in(Outline.ofText(file), name, query), List.of());
      }
      return AssetFile.read(
          file,
          asset -> {
            boolean blueprint = AssetContents.isWorthReading(asset);
            if (!blueprint || !query.mayBeIn(asset.names())) {
              return new Searched(blueprint, List.of(), List.of());
            }
            AssetContents contents = AssetContents.of(asset, name);
            List<Problem> unread =
                contents.incomplete().stream()
                    .map(
                        graph ->
                            new Problem(
                                "blueprint-unread",
                                name,
                                0,
                                "a node of " + graph + " cannot be read",
                                ""))
                    .toList();
            return new Searched(
                true,
                Uses.in(Outline.of(contents, new EditorNames(Map.of())), name, query),
                unread);
          });
    } catch (PlinthException e) {
      return new Searched(false, List.of(), List.of(e.problem()));
    }
  }

  /** Under each file, a line for each place, with the number of nodes where there are several. */
  private static String text(List<Use> uses) {
    Map<String, Map<String, Integer>> files = new LinkedHashMap<>();
    for (Use use : uses) {
      String place =
          Stream.of(use.graph(), use.within())
              .filter(part -> !part.isEmpty())
              .distinct()
              .collect(joining(" > "));
      files
          .computeIfAbsent(use.file(), _ -> new LinkedHashMap<>())
          .merge(
              (place.isEmpty() ? "" : place + ": ") + use.how() + " " + use.name(),
              1,
              Integer::sum);
    }
    StringBuilder text = new StringBuilder();
    files.forEach(
        (file, lines) -> {
          text.append(Table.printable(file)).append('\n');
          lines.forEach(
              (line, count) ->
                  text.append("  ")
                      .append(Table.printable(line))
                      .append(count > 1 ? " (" + count + " nodes)\n" : "\n"));
        });
    return text.toString();
  }
}
