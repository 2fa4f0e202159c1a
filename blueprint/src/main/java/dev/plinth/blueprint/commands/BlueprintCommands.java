package dev.plinth.blueprint.commands;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.blueprint.Blueprints;
import dev.plinth.blueprint.Diagnostic;
import dev.plinth.blueprint.asset.AssetLibrary;
import dev.plinth.blueprint.reload.ReloadingWorld;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.blueprint.source.ClassFiles;
import dev.plinth.command.Command;
import dev.plinth.command.CommandSet;
import dev.plinth.command.Invocation;
import dev.plinth.command.Table;
import dev.plinth.internal.Folders;
import dev.plinth.internal.files.UnrealLayout;
import dev.plinth.paths.Directories;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Declares the {@code blueprint} commands. */
@ServiceProvider(value = CommandSet.class, attribute = "name=blueprint")
public final class BlueprintCommands implements CommandSet {
  private static final int MOST_WARNINGS = 20;

  @Override
  public Map<String, Supplier<Command>> commands() {
    return Map.of(
        "blueprint check",
        CheckCommand::new,
        "blueprint diff",
        DiffScriptCommand::new,
        "blueprint find",
        FindScriptCommand::new,
        "blueprint run",
        RunScriptCommand::new,
        "blueprint show",
        ShowCommand::new);
  }

  static ReloadingWorld newWorld(Invocation invocation) {
    return (ReloadingWorld) invocation.engine().service(Blueprints.class).newWorld();
  }

  static AssetLibrary library(Invocation invocation) {
    return new AssetLibrary(
        List.of(invocation.engine().directories().project().resolve("Content")));
  }

  /** Git runs its tools at the top of a repository, whose projects may lie a folder or two down. */
  static AssetLibrary libraryForGit(Invocation invocation) throws IOException {
    Directories directories = invocation.engine().directories();
    if (directories.hasProject()) {
      return library(invocation);
    }
    List<Path> contents = new ArrayList<>();
    gatherContent(directories.launch(), 2, contents);
    return new AssetLibrary(contents);
  }

  private static void gatherContent(Path folder, int depth, List<Path> contents)
      throws IOException {
    if (UnrealLayout.holdsProjectFiles(folder)) {
      contents.add(folder.resolve("Content"));
    } else if (depth > 0) {
      for (Path below : Folders.list(folder)) {
        if (Files.isDirectory(below)
            && Files.isReadable(below)
            && !Folders.name(below).startsWith(".")) {
          gatherContent(below, depth - 1, contents);
        }
      }
    }
  }

  /** The paths that the user gave, or else the project. */
  static List<Path> orProject(List<Path> paths, Invocation invocation) {
    Directories directories = invocation.engine().directories();
    if (paths.isEmpty() && !directories.hasProject()) {
      throw new PlinthException(
          "project-absent", "this folder is in no project", "name a folder, or give --project");
    }
    return paths.isEmpty() ? List.of(directories.project()) : paths;
  }

  /** The outline of a path that must hold a Blueprint, a user enum or a user struct. */
  static Outline blueprint(Path path, AssetLibrary library, List<Path> places) {
    if (ClassFiles.isAsset(path) && !library.read(path).isComparable()) {
      library.read(path).requireUnderstood();
    }
    return Outline.read(path, library, places);
  }

  /** Prints the first warnings, since a checkout without Git LFS has one for every file. */
  static void warnOf(List<Problem> problems, Invocation invocation) {
    problems.stream()
        .limit(MOST_WARNINGS)
        .forEach(problem -> invocation.warn(Table.printable(problem.toString())));
    if (problems.size() > MOST_WARNINGS) {
      invocation.warn("and " + (problems.size() - MOST_WARNINGS) + " more");
    }
  }

  static String line(Diagnostic diagnostic) {
    return diagnostic.severity() + ": " + Table.printable(diagnostic.problem().toString());
  }

  /** Prints every error but the last, which it throws. */
  static void refuse(List<Diagnostic> errors, Invocation invocation) {
    if (!errors.isEmpty()) {
      errors.subList(0, errors.size() - 1).forEach(error -> invocation.err().println(line(error)));
      invocation.err().flush();
      throw new PlinthException(errors.getLast().problem());
    }
  }
}
