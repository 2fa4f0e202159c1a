package dev.plinth.blueprint.commands;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.Diagnostic;
import dev.plinth.blueprint.asset.AssetContents;
import dev.plinth.blueprint.asset.AssetFile;
import dev.plinth.blueprint.asset.AssetLibrary;
import dev.plinth.blueprint.faults.Faults;
import dev.plinth.blueprint.reload.ReloadingWorld;
import dev.plinth.blueprint.review.EditorNames;
import dev.plinth.blueprint.source.ClassFiles;
import dev.plinth.blueprint.source.GraphSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks assets, and tells what is broken from what needs Unreal. */
final class AssetCheck {
  private static final int MOST_NAMED = 5;

  private final ReloadingWorld world;
  private final AssetLibrary library;
  private final boolean strict;

  AssetCheck(ReloadingWorld world, AssetLibrary library, boolean strict) {
    this.world = world;
    this.library = library;
    this.strict = strict;
  }

  /** Whether a file of a folder is one to check, or to report as unreadable. */
  static boolean concerns(Path file) {
    try {
      return ClassFiles.isAsset(file) && AssetFile.read(file, AssetContents::holdsBlueprint);
    } catch (PlinthException unreadable) {
      return true;
    }
  }

  CheckCommand.Checked check(Path file) {
    try {
      AssetContents asset = library.read(file);
      asset.requireUnderstood();
      List<Diagnostic> found = new ArrayList<>(Faults.in(asset, library));
      boolean broken = found.stream().anyMatch(Diagnostic::isError);
      List<Diagnostic> needs =
          asset.isBlueprint()
              ? world.shortfalls(file, library).stream()
                  .filter(each -> each.isError() && !each.code().equals("blueprint-orphan"))
                  .toList()
              : List.of();
      String detail = needs.isEmpty() || strict ? "" : " for " + named(asset, needs);
      List<Diagnostic> shown = new ArrayList<>(found);
      needs.forEach(each -> found.add(strict ? each : each.asWarning()));
      CheckCommand.Verdict verdict =
          broken
              ? CheckCommand.Verdict.BROKEN
              : !asset.incomplete().isEmpty()
                  ? CheckCommand.Verdict.UNREAD
                  : needs.isEmpty() ? CheckCommand.Verdict.OK : CheckCommand.Verdict.NEEDS_UNREAL;
      boolean ok =
          verdict == CheckCommand.Verdict.OK
              || (verdict == CheckCommand.Verdict.NEEDS_UNREAL && !strict);
      return new CheckCommand.Checked(
          file.toString(),
          ok,
          verdict,
          found,
          strict ? found : shown,
          verdict == CheckCommand.Verdict.NEEDS_UNREAL
              ? detail
              : verdict == CheckCommand.Verdict.OK
                      && !asset.header().get("MacroGraphs").items().isEmpty()
                  ? "; whether a macro needs Unreal shows where it is used"
                  : "");
    } catch (PlinthException e) {
      List<Diagnostic> found = List.of(Diagnostic.of(e.problem()));
      return new CheckCommand.Checked(
          file.toString(), false, CheckCommand.Verdict.UNREAD, found, found, "");
    }
  }

  private static String named(AssetContents asset, List<Diagnostic> needs) {
    Set<String> places = needs.stream().map(Diagnostic::node).collect(toSet());
    EditorNames names = new EditorNames(Map.of());
    List<String> all =
        GraphSource.withInner(asset.graphs()).stream()
            .flatMap(graph -> graph.nodes().stream())
            .filter(node -> places.contains(node.place()))
            .map(names::name)
            .distinct()
            .toList();
    return all.isEmpty()
        ? "what --strict lists"
        : all.stream().limit(MOST_NAMED).collect(joining(", "))
            + (all.size() > MOST_NAMED ? " and " + (all.size() - MOST_NAMED) + " more" : "");
  }
}
