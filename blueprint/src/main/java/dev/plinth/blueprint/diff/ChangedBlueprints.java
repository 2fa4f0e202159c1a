package dev.plinth.blueprint.diff;

import static java.util.Objects.requireNonNull;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.blueprint.asset.AssetContents;
import dev.plinth.blueprint.asset.AssetFile;
import dev.plinth.blueprint.asset.AssetLibrary;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.blueprint.source.ClassFiles;
import dev.plinth.blueprint.uses.BlueprintFiles;
import dev.plinth.internal.Folders;
import dev.plinth.internal.git.GitRepository;
import dev.plinth.internal.git.WorkTreeChanges;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * The Blueprints, their data assets, and the user enums and structs of a work tree that differ from
 * a revision.
 */
public final class ChangedBlueprints {
  /**
   * The two versions of one file.
   *
   * @param path where it lies now, or lay before it was deleted
   * @param formerPath where it lay before a move, or empty
   */
  public record Versions(Path path, Optional<Path> formerPath, Outline before, Outline after) {}

  private record Version(Path path, String guid, Outline outline) {}

  public final List<Versions> files = new ArrayList<>();

  /** Why some files could not be compared. */
  public final List<Problem> unread = new ArrayList<>();

  private final Set<Path> failed = new HashSet<>();
  private final AssetLibrary library;
  private final String revision;

  /**
   * The folders and files are real paths in one work tree, and may have been deleted. Old versions
   * are copied to the scratch folder.
   */
  public ChangedBlueprints(String revision, List<Path> paths, AssetLibrary library, Path scratch)
      throws IOException {
    this.library = library;
    this.revision = revision;
    Path top =
        GitRepository.workTreeAround(paths.getFirst())
            .orElseThrow(
                () ->
                    new PlinthException(
                        "git-revision",
                        paths.getFirst() + " is in no git repository",
                        "name two files to compare"));
    WorkTreeChanges changes =
        WorkTreeChanges.since(
            revision, top, paths, file -> mayHoldBlueprint(top.resolve(file)), scratch);
    for (Path path : paths) {
      if (!Files.exists(path)
          && changes.former().keySet().stream().noneMatch(gone -> gone.startsWith(path))) {
        throw ClassFiles.unreadable(path, new NoSuchFileException(path.toString()));
      }
    }
    List<Version> before = new ArrayList<>();
    List<Version> after = new ArrayList<>();
    for (Path file : new TreeSet<>(changes.former().keySet())) {
      if (BlueprintFiles.isNamed(file)) {
        Path copy = Files.createTempDirectory(scratch, "blueprint").resolve(Folders.name(file));
        read(Files.write(copy, requireNonNull(changes.former().get(file))), file)
            .ifPresent(before::add);
        Files.delete(copy);
        Optional.of(file)
            .filter(Files::exists)
            .flatMap(_ -> read(file, file))
            .ifPresent(after::add);
      }
    }
    for (Path added : new TreeSet<>(changes.added())) {
      for (Path file : Files.isDirectory(added) ? BlueprintFiles.below(added) : List.of(added)) {
        Optional.of(file)
            .filter(Files::exists)
            .filter(ChangedBlueprints::mayHoldBlueprint)
            .flatMap(_ -> read(file, file))
            .ifPresent(after::add);
      }
    }
    changes
        .unknown()
        .forEach(
            path ->
                unread.add(
                    new Problem(
                        "git-revision",
                        path.toString(),
                        0,
                        "it has changed, and is a link or is not checked out",
                        "")));
    before.removeIf(version -> failed.contains(version.path()));
    after.removeIf(version -> failed.contains(version.path()));
    Pairing.of(before, after, List.of(version -> version.path().toString(), Version::guid))
        .forEach(this::add);
    files.sort(Comparator.comparing(Versions::path));
  }

  /**
   * Most assets are pictures, sounds and meshes, which their tables tell without git being asked
   * for them.
   */
  private static boolean mayHoldBlueprint(Path file) {
    try {
      return BlueprintFiles.isNamed(file)
          && (!ClassFiles.isAsset(file) || AssetFile.read(file, AssetContents::isWorthReading));
    } catch (PlinthException goneOrUnreadable) {
      return true;
    }
  }

  private Optional<Version> read(Path copy, Path file) {
    try {
      if (!ClassFiles.isAsset(copy)) {
        return Optional.of(new Version(file, "", Outline.ofText(copy)));
      }
      AssetContents asset = AssetContents.read(copy);
      asset
          .unread()
          .forEach(
              note -> unread.add(new Problem("blueprint-unread", file.toString(), 0, note, "")));
      return Optional.of(asset)
          .filter(AssetContents::isComparable)
          .map(
              _ ->
                  new Version(
                      file,
                      asset.header().get("BlueprintGuid").text(),
                      Outline.of(asset, library, List.of(file))));
    } catch (PlinthException e) {
      Problem problem = e.problem();
      boolean old = !copy.equals(file);
      String mend =
          old && problem.code().equals("asset-lfs-pointer")
              ? "run git lfs fetch origin " + revision
              : problem.mend();
      failed.add(file);
      unread.add(
          new Problem(
              problem.code(),
              file.toString(),
              problem.line(),
              (old ? "at " + revision + ", " : "") + problem.cause(),
              mend));
      return Optional.empty();
    }
  }

  private void add(Pairing.Pair<Version> pair) {
    Version latest = pair.latest();
    Version old = pair.before();
    Outline none = Outline.empty(latest.outline().name());
    files.add(
        new Versions(
            latest.path(),
            Optional.ofNullable(old).map(Version::path).filter(path -> !path.equals(latest.path())),
            old == null ? none : old.outline(),
            pair.after() == null ? none : latest.outline()));
  }
}
