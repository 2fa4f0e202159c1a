package dev.plinth.blueprint.reload;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.plinth.PlinthException;
import dev.plinth.blueprint.Diagnostic;
import dev.plinth.blueprint.StandIn;
import dev.plinth.blueprint.asset.AssetLibrary;
import dev.plinth.blueprint.compile.Palette;
import dev.plinth.blueprint.handlers.StandardNodes;
import dev.plinth.blueprint.runtime.ClassVersion;
import dev.plinth.blueprint.runtime.LiveWorld;
import dev.plinth.blueprint.source.ClassFiles;
import dev.plinth.internal.assets.Asset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A world whose classes are compiled from files, and compiled again when those change. */
public final class ReloadingWorld extends LiveWorld {
  private final Supplier<Palette> palettes;
  private final ClassPath path = new ClassPath();
  private final Map<String, StandIn> standIns = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** The stamps of saved files that did not compile, so that each failure is reported once. */
  private final Map<Path, String> refused = new HashMap<>();

  private Consumer<Path> onLoad = _ -> {};
  private boolean paletteChanged;
  private volatile boolean saved;

  /** A world with the standard nodes, which {@link java.util.ServiceLoader} makes for the API. */
  public ReloadingWorld() {
    this(() -> StandardNodes.PALETTE);
  }

  public ReloadingWorld(Supplier<Palette> palettes) {
    this.palettes = palettes;
  }

  /** Looks for classes anywhere below a folder. */
  public synchronized void search(Path folder) {
    path.addTree(folder);
  }

  /** Tells a listener the file or folder of each class that is loaded from now on. */
  public synchronized void onLoad(Consumer<Path> listener) {
    onLoad = listener;
  }

  /** Asks for a reload before the next call or tick, on the thread that makes it. */
  public void reloadSoon() {
    saved = true;
  }

  /** Compiles every class against the present palette, as soon as no script runs. */
  public synchronized void paletteChanged() {
    paletteChanged = true;
    catchUp();
  }

  /** Compiles a class on its own, for a report. */
  public Batch examine(Path file) {
    return examine(file, Batch.Scope.AFFECTED, library());
  }

  /**
   * What keeps parts of an asset from running. The classes that it names are read, and not
   * compiled.
   */
  public List<Diagnostic> shortfalls(Path asset, AssetLibrary assets) {
    return examine(asset, Batch.Scope.FILES, assets).diagnostics();
  }

  /** Reads assets as they are now, and finds those that they name. */
  private AssetLibrary library() {
    return new AssetLibrary(path.trees());
  }

  private synchronized Batch examine(Path file, Batch.Scope scope, AssetLibrary assets) {
    ClassPath own = new ClassPath();
    own.addBeside(file);
    own.addAll(path);
    return new Batch(List.of(), List.of(file), scope, own, assets, palettes.get(), standIns);
  }

  @Override
  public List<Diagnostic> check(Path file) {
    return examine(file).diagnostics();
  }

  @Override
  public synchronized String load(Path file) {
    String name = ClassFiles.className(file);
    if (!isRunning() || !classes.has(name)) {
      path.addBeside(file);
      Batch batch = batch(List.of(file), false);
      if (!batch.errors().isEmpty()) {
        throw new PlinthException(batch.errors().getFirst().problem());
      }
      commit(batch);
    }
    return skeleton(name).name();
  }

  @Override
  public synchronized List<String> reload() {
    saved = isRunning();
    if (isRunning()) {
      return List.of();
    }
    Map<Path, String> changed = new LinkedHashMap<>();
    for (ClassVersion version : classes.versions()) {
      String stamp = ClassFiles.stamp(version.path());
      if (!stamp.equals(version.compiled().source().stamp())) {
        changed.put(version.path(), stamp);
      }
    }
    return changed.equals(refused) ? List.of() : reload(changed);
  }

  /**
   * Takes all changed files together, since they may need each other; failing that, each that
   * compiles alone.
   */
  private List<String> reload(Map<Path, String> changed) {
    refused.clear();
    Batch together = batch(changed.keySet(), false);
    if (together.errors().isEmpty()) {
      return commit(together);
    }
    List<String> compiled = new ArrayList<>();
    changed.forEach(
        (file, stamp) -> {
          Batch alone = changed.size() == 1 ? together : batch(List.of(file), false);
          if (alone.errors().isEmpty()) {
            compiled.addAll(commit(alone));
          } else {
            refused.put(file, stamp);
            alone.errors().forEach(error -> report(error.problem()));
          }
        });
    return compiled;
  }

  @Override
  public synchronized void standIn(String name, StandIn standIn) {
    standIns.put(name, standIn);
    paletteChanged |= !classes.versions().isEmpty();
  }

  @Override
  protected void loadNamed(String name) {
    Optional<Path> file =
        classes.versions().stream()
            .map(version -> version.compiled().source().neighbours().get(name))
            .filter(Objects::nonNull)
            .findFirst()
            .or(() -> path.find(name));
    if (file.isEmpty()) {
      throw new PlinthException(
          "blueprint-class-absent", "there is no Blueprint " + name + " in " + path, "");
    }
    load(file.get());
  }

  @Override
  protected void catchUp() {
    if (paletteChanged && !isRunning()) {
      paletteChanged = false;
      Batch batch = batch(List.of(), true);
      batch.errors().forEach(error -> report(error.problem()));
      // Committed in spite of errors, since the old code pins the bundle that has left.
      commit(batch);
    }
    if (saved) {
      reload();
    }
  }

  private Batch batch(Collection<Path> files, boolean all) {
    return new Batch(
        classes.versions(),
        files,
        all ? Batch.Scope.ALL : Batch.Scope.AFFECTED,
        path,
        library(),
        palettes.get(),
        standIns);
  }

  @CanIgnoreReturnValue
  private List<String> commit(Batch batch) {
    // Most of a real asset needs Unreal, so it is reported when script reaches it.
    batch.traps().stream()
        .filter(trap -> !Asset.isNamed(trap.file()))
        .forEach(trap -> report(trap.problem()));
    batch.diagnostics().stream()
        .filter(found -> found.code().equals("blueprint-default"))
        .forEach(found -> report(found.problem()));
    classes.commit(batch.versions());
    batch.versions().values().forEach(version -> onLoad.accept(version.path()));
    return batch.compiled();
  }
}
