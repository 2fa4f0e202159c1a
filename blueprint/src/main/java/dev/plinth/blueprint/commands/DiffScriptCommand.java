package dev.plinth.blueprint.commands;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.blueprint.asset.AssetLibrary;
import dev.plinth.blueprint.diff.Change;
import dev.plinth.blueprint.diff.ChangedBlueprints;
import dev.plinth.blueprint.diff.Comparison;
import dev.plinth.blueprint.diff.Difference;
import dev.plinth.blueprint.diff.DifferenceText;
import dev.plinth.blueprint.review.Outline;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.internal.catalog.Catalogs;
import dev.plinth.internal.catalog.PlatformCatalog;
import dev.plinth.internal.catalog.PlatformFolders;
import dev.plinth.internal.catalog.ProjectPlugins;
import dev.plinth.internal.git.GitRepository;
import dev.plinth.internal.report.ReportAudience;
import dev.plinth.paths.Scratch;
import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code blueprint diff}. */
@CommandLine.Command(
    description = "Compare two versions of a Blueprint, or a project's with a git revision.")
final class DiffScriptCommand implements Command {
  enum Form {
    text,
    markdown,
    html,
    svg
  }

  /** One Blueprint that differs. */
  record Compared(
      String path, String formerPath, Change change, String summary, Difference difference) {}

  @Parameters(
      paramLabel = "PATH",
      arity = "0..*",
      description =
          "The old version and the new one. With --since, the folders or files to compare; the project by default.")
  List<Path> paths = List.of();

  @Option(
      names = "--since",
      paramLabel = "REV",
      description = "Compares the files on disk with this revision.")
  String revision = "";

  @Option(
      names = "--as",
      paramLabel = "FORM",
      description = "text (the default), markdown, html or svg.")
  Form form = Form.text;

  @Option(names = "--markdown", description = "The same as --as markdown.")
  void markdown(boolean wanted) {
    form = wanted ? Form.markdown : form;
  }

  @Option(
      names = "--platform",
      paramLabel = "P",
      split = ",",
      description = "A confidential platform that the Markdown or the drawing may name.")
  List<String> platforms = List.of();

  /** The two versions behind each difference, which a drawing needs and JSON does not. */
  private final IdentityHashMap<Compared, List<Outline>> versions = new IdentityHashMap<>();

  @Override
  public Result run(Invocation invocation) throws IOException {
    if (revision.isEmpty() && paths.size() != 2) {
      throw new PlinthException(
          "usage",
          "a comparison needs two paths, and got " + paths.size(),
          "give the old version and the new one, or --since REV");
    }
    AssetLibrary library = BlueprintCommands.library(invocation);
    List<Problem> unread = new ArrayList<>();
    List<Compared> all =
        new ArrayList<>(
            revision.isEmpty()
                ? List.of(two(library, unread))
                : since(invocation, library, unread));
    all.removeIf(
        each ->
            each.change() == Change.CHANGED
                && each.formerPath().isEmpty()
                && each.difference().isEmpty());
    BlueprintCommands.warnOf(unread, invocation);
    return Result.of(all, () -> render(all, unread, invocation))
        .exiting(!all.isEmpty() ? 1 : unread.isEmpty() ? 0 : 2);
  }

  private String render(List<Compared> all, List<Problem> unread, Invocation invocation) {
    boolean complete = unread.isEmpty();
    return switch (form) {
      case text -> DiffReport.text(all, complete);
      case markdown -> DiffReport.markdown(all, unread, audience(invocation.engine()));
      case html ->
          DiffReport.drawings(all, versions, complete, audience(invocation.engine())).html();
      case svg -> DiffReport.drawings(all, versions, complete, audience(invocation.engine())).svg();
    };
  }

  private Compared two(AssetLibrary library, List<Problem> unread) {
    // One side is often a copy from git, outside the project, and both must name enums alike.
    List<Outline> read =
        paths.stream().map(path -> BlueprintCommands.blueprint(path, library, paths)).toList();
    for (int i = 0; i < 2; i++) {
      String file = paths.get(i).toString();
      read.get(i)
          .unread()
          .forEach(note -> unread.add(new Problem("blueprint-unread", file, 0, note, "")));
    }
    return compare(paths.getLast().toString(), "", read.getFirst(), read.getLast());
  }

  private List<Compared> since(Invocation invocation, AssetLibrary library, List<Problem> unread)
      throws IOException {
    Engine engine = invocation.engine();
    List<Path> real = new ArrayList<>();
    for (Path path : BlueprintCommands.orProject(paths, invocation)) {
      real.add(GitRepository.realPathOf(path));
    }
    ChangedBlueprints changed =
        new ChangedBlueprints(revision, real, library, engine.service(Scratch.class).folder());
    unread.addAll(changed.unread);
    Path top = GitRepository.workTreeAround(real.getFirst()).orElseThrow();
    Function<Path, String> inRepository =
        path -> top.relativize(path).toString().replace('\\', '/');
    ReportAudience audience = form == Form.text ? null : audience(engine);
    Predicate<Path> hidden =
        path ->
            audience != null
                && (audience.restricts(path.toString())
                    || audience.forbids(inRepository.apply(path)));
    return changed.files.stream()
        .filter(file -> !hidden.test(file.path()))
        .map(
            file ->
                compare(
                    inRepository.apply(file.path()),
                    file.formerPath().filter(hidden.negate()).map(inRepository).orElse(""),
                    file.before(),
                    file.after()))
        .toList();
  }

  private Compared compare(String path, String formerPath, Outline before, Outline after) {
    Difference difference = Comparison.between(before, after);
    Change change =
        before.kind().isEmpty()
            ? Change.ADDED
            : after.kind().isEmpty() ? Change.REMOVED : Change.CHANGED;
    Compared compared =
        new Compared(path, formerPath, change, DifferenceText.summary(difference), difference);
    versions.put(compared, List.of(before, after));
    return compared;
  }

  private ReportAudience audience(Engine engine) {
    PlatformCatalog catalog =
        engine
            .service(Catalogs.class)
            .of(engine.directories())
            .with(PlatformFolders.inPlugins(engine.service(ProjectPlugins.class).folders()));
    return new ReportAudience(
        engine.directories(), catalog, platforms.stream().map(PlatformName::of).toList());
  }
}
