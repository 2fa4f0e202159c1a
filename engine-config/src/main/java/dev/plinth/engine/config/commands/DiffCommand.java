package dev.plinth.engine.config.commands;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.command.Command;
import dev.plinth.command.ConfigOptions;
import dev.plinth.command.Invocation;
import dev.plinth.command.Json;
import dev.plinth.command.Result;
import dev.plinth.config.ConfigQuery;
import dev.plinth.engine.config.layers.ConfigTypes;
import dev.plinth.engine.config.layers.CustomConfigs;
import dev.plinth.engine.config.layers.PlatformCandidates;
import dev.plinth.engine.config.layers.Tree;
import dev.plinth.engine.config.report.Matrix;
import dev.plinth.internal.files.UnrealLayout;
import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code config diff}. */
@CommandLine.Command(
    description = {
      "Show the keys that differ between two platforms, two trees, or since a commit.",
      "Exits 1 if any does. What no --to option changes is the same on both sides.",
      "Two trees are compared for every platform, server and custom config, unless one is named."
    },
    footer = "%nExample:%n  plinth config diff Engine --platform Toy --to-project ../Release")
final class DiffCommand implements Command {
  @Parameters(
      paramLabel = "TYPE",
      completionCandidates = ConfigCandidates.Types.class,
      arity = "0..1",
      description = "The type (default: all).")
  private @Nullable String type;

  @Option(
      names = "--platform",
      completionCandidates = PlatformCandidates.class,
      paramLabel = "NAME",
      description = "The platform (default: all; with --to-platform, the shared layers).")
  private @Nullable String platform;

  @Option(
      names = "--to-platform",
      completionCandidates = PlatformCandidates.class,
      paramLabel = "NAME",
      description = "The other side's platform.")
  private @Nullable String otherPlatform;

  @Option(names = "--to-project", paramLabel = "DIR", description = "The other side's project.")
  private @Nullable String otherProject;

  @Option(
      names = "--to-root",
      paramLabel = "DIR",
      description = "The other side's engine installation.")
  private @Nullable String otherRoot;

  @Option(
      names = "--since",
      paramLabel = "REV",
      description = "Show what the files on disk change since this git commit, CVars included.")
  private @Nullable String revision;

  @Option(
      names = "--markdown",
      description =
          "With --since: write for a pull request, without confidential platforms and credentials.")
  private boolean markdown;

  @Mixin private ConfigOptions options;

  /** The plainest build in which two trees differ so. */
  record Build(Optional<PlatformName> platform, boolean server, @Nullable String customConfig) {}

  @Override
  public Result run(Invocation invocation) throws IOException {
    boolean hasOtherSide = otherPlatform != null || otherProject != null || otherRoot != null;
    if (revision != null ? hasOtherSide || (markdown && invocation.json()) : markdown) {
      throw new PlinthException(
          "usage",
          "--since takes no --to option, and --markdown needs --since and no --json",
          "see --help");
    }
    if (revision != null) {
      List<String> named = platform == null ? List.of() : List.of(platform.split(",", -1));
      return new SinceDiff(revision, type, named, markdown)
          .run(invocation, options.query("Engine"));
    }
    if (!hasOtherSide) {
      throw new PlinthException(
          "usage",
          "there is nothing to compare with",
          "give --since, --to-platform, --to-project or --to-root");
    }
    Inquiry left = new Inquiry(invocation);
    Inquiry right =
        otherProject == null && otherRoot == null
            ? left
            : new Inquiry(
                invocation,
                Tree.of(
                    invocation.engine(), left.tree().directories().with(otherRoot, otherProject)));
    if (otherProject != null) {
      left.requireProject("there is nothing to compare that one with");
      Path other = right.tree().directories().project();
      if (!UnrealLayout.holdsProjectFiles(other)
          && right.tree().project().find("Platforms") == null) {
        throw new PlinthException(
            "project-absent",
            other + " is no project",
            "give the folder that holds the .uproject or Config/");
      }
    }
    CustomConfigs.require(options.query("Engine"), List.of(left.tree(), right.tree()));
    Result result =
        otherPlatform == null ? trees(left, right) : platforms(left, right, otherPlatform);
    if (PlatformJars.areTheSame(left.tree().directories(), right.tree().directories())) {
      return result;
    }
    left.warn(
        Problem.of(
            "config-diff-jars",
            "the sides have different jars in Platforms/, and both were read with the first side's",
            "compare 'plinth config dump' of each side"));
    return result.status() == 0 ? result.exiting(2) : result;
  }

  private Result trees(Inquiry left, Inquiry right) {
    ConfigQuery query =
        Inquiry.query(options, Objects.requireNonNullElse(type, "Engine"), platform);
    // A platform or a type that only one side has is a difference, and no slip.
    boolean onRight = query.platform().map(right.tree().platforms()::isKnown).orElse(true);
    (onRight ? right : left).openAnyCustom(query);
    TreeDiff diff = new TreeDiff(left, right, query, type);
    if (type != null) {
      left.requireType(type, diff.allTypes());
    }
    List<Json.Joined> differences = new ArrayList<>();
    for (TreeDiff.Part part : diff.parts()) {
      ConfigQuery its = part.build();
      Build build =
          new Build(
              its.platform(),
              its.is(ConfigQuery.Trait.SERVER),
              its.customConfig().isEmpty() ? null : its.customConfig());
      part.matrix().rows().forEach(row -> differences.add(Difference.in(build, row)));
    }
    return Result.of(differences, diff::text).answering(differences.isEmpty());
  }

  private Result platforms(Inquiry left, Inquiry right, String other) {
    List<Inquiry> sides = List.of(left, right);
    List<ConfigQuery> queries =
        List.of(
            Inquiry.query(options, Objects.requireNonNullElse(type, "Engine"), platform),
            Inquiry.query(options, Objects.requireNonNullElse(type, "Engine"), other));
    Set<String> types = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (int side = 0; side < 2; side++) {
      sides.get(side).openAnyCustom(queries.get(side));
      types.addAll(ConfigTypes.of(sides.get(side).tree(), queries.get(side)));
    }
    if (type != null) {
      left.requireType(type, List.copyOf(types));
    }
    List<String> names =
        left == right && !queries.getFirst().equals(queries.getLast())
            ? List.of(Objects.requireNonNullElse(platform, "(shared)"), other)
            : List.of("from", "to");
    Matrix matrix =
        Matrix.of(
            names,
            type == null ? List.copyOf(types) : List.of(type),
            (name, side) ->
                sides.get(side).view(sides.get(side).openAny(queries.get(side).about(name))),
            (_, _) -> false);
    List<Difference> differences =
        matrix.rows().stream()
            .map(row -> Difference.of(row, names.getFirst(), names.getLast()))
            .toList();
    return Result.of(differences, matrix::text).answering(differences.isEmpty());
  }
}
