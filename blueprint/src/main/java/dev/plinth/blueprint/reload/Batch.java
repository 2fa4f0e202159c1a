package dev.plinth.blueprint.reload;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.Diagnostic;
import dev.plinth.blueprint.StandIn;
import dev.plinth.blueprint.asset.AssetLibrary;
import dev.plinth.blueprint.backend.BytecodeBackend;
import dev.plinth.blueprint.compile.ClassContext;
import dev.plinth.blueprint.compile.Palette;
import dev.plinth.blueprint.compile.Shortfalls;
import dev.plinth.blueprint.runtime.ClassVersion;
import dev.plinth.blueprint.skeleton.Skeleton;
import dev.plinth.blueprint.skeleton.SkeletonPass;
import dev.plinth.blueprint.source.ClassFiles;
import dev.plinth.blueprint.source.ClassSource;
import dev.plinth.blueprint.statement.CompiledClass;
import dev.plinth.blueprint.statement.Layout;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Compiles some files, the classes that they name, and the loaded classes that they affect. It
 * changes nothing: the caller takes its versions or drops them.
 */
public final class Batch {
  private static final int MAX_ANCESTORS = 32;

  /** How much a batch compiles. */
  enum Scope {
    /** The files alone, against the headers of the classes that they name. Nothing is linked. */
    FILES,
    /** The files, the classes that they name, and the loaded classes that they affect. */
    AFFECTED,
    /** Every loaded class too. Those that have errors are kept. */
    ALL
  }

  private final Map<String, ClassVersion> loaded = ClassSource.names();
  private final Map<String, Path> changed = ClassSource.names();
  private final Map<String, Path> neighbours = ClassSource.names();
  private final Map<String, Optional<ClassSource>> reads = ClassSource.names();
  private final Map<String, Skeleton> skeletons = ClassSource.names();
  private final Map<String, ClassVersion> versions = ClassSource.names();
  private final Set<String> staged = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<String> introduced = new HashSet<>();
  private final Deque<String> wanted = new ArrayDeque<>();
  private final Set<Diagnostic> diagnostics = new LinkedHashSet<>();
  private final List<String> compiled = new ArrayList<>();
  private final Scope scope;
  private final AssetLibrary assets;
  private final ClassPath path;
  private final Palette palette;
  private final Map<String, StandIn> standIns;

  Batch(
      Collection<ClassVersion> running,
      Collection<Path> files,
      Scope scope,
      ClassPath path,
      AssetLibrary assets,
      Palette palette,
      Map<String, StandIn> standIns) {
    this.scope = scope;
    this.assets = assets;
    this.path = path;
    this.palette = palette;
    this.standIns = standIns;
    running.forEach(version -> loaded.put(version.compiled().source().name(), version));
    files.forEach(file -> changed.put(ClassFiles.className(file), file));
    wanted.addAll(changed.keySet());
    wanted.addAll(loaded.keySet());
    while (!wanted.isEmpty()) {
      stage(wanted.remove());
    }
  }

  /** The new versions, by name. */
  public Map<String, ClassVersion> versions() {
    return versions;
  }

  /** The classes whose graphs were compiled, and not just linked again. */
  public List<String> compiled() {
    return compiled;
  }

  public List<Diagnostic> diagnostics() {
    return List.copyOf(diagnostics);
  }

  /** The errors that keep a class from loading. */
  public List<Diagnostic> errors() {
    return diagnostics.stream()
        .filter(found -> found.isError() && !Shortfalls.includes(found))
        .toList();
  }

  /** The nodes that stop the script that reaches them. */
  public List<Diagnostic> traps() {
    return diagnostics.stream()
        .filter(found -> found.isError() && Shortfalls.includes(found))
        .toList();
  }

  private void stage(String name) {
    try {
      if (staged.add(name)) {
        skeleton(name, 0).ifPresent(this::stage);
      }
    } catch (PlinthException e) {
      diagnostics.add(Diagnostic.of(e.problem()));
    }
  }

  private void stage(Skeleton skeleton) {
    String name = skeleton.name();
    if (scope == Scope.FILES) {
      diagnostics.addAll(context(read(name).orElseThrow(), skeleton).compile().diagnostics());
      return;
    }
    boolean all = scope == Scope.ALL;
    Skeleton base = skeleton.parent();
    if (base != null) {
      stage(base.name());
    }
    ClassVersion old = loaded.get(name);

    boolean stale =
        old == null
            || all
            || changed.containsKey(name)
            || !old.compiled().skeleton().equals(skeleton)
            || old.compiled().dependencies().entrySet().stream()
                .anyMatch(
                    used ->
                        !named(old.compiled().source(), used.getKey(), 0).equals(used.getValue()));
    CompiledClass result =
        old != null && !stale ? old.compiled() : compile(read(name).orElseThrow(), skeleton);
    ClassVersion parent =
        base == null ? null : versions.getOrDefault(base.name(), loaded.get(base.name()));
    boolean linkable = (base == null || parent != null) && (all || errors().isEmpty());
    if (linkable && (stale || (base != null && versions.containsKey(base.name())))) {
      versions.put(name, link(result, parent));
    }
  }

  /** A class that only gives defaults shares its parent's code. */
  private static ClassVersion link(CompiledClass compiled, @Nullable ClassVersion parent) {
    List<CompiledClass> lineage = new ArrayList<>(parent == null ? List.of() : parent.lineage());
    lineage.add(compiled);
    ClassSource source = compiled.source();
    boolean dataOnly = source.graphs().isEmpty() && source.variables().isEmpty();
    return ClassVersion.of(
        lineage,
        parent != null && dataOnly
            ? parent.code()
            : BytecodeBackend.emit(new Layout(lineage), source));
  }

  private CompiledClass compile(ClassSource source, Skeleton skeleton) {
    CompiledClass result = context(source, skeleton).compile();
    diagnostics.addAll(result.diagnostics());
    result.dependencies().forEach((name, found) -> found.ifPresent(_ -> wanted.add(name)));
    if (!source.graphs().isEmpty()) {
      compiled.add(source.name());
    }
    return result;
  }

  private ClassContext context(ClassSource source, Skeleton skeleton) {
    return new ClassContext(source, skeleton, palette, standIns, other -> named(source, other, 0));
  }

  /** An asset names classes by path, so no other file of the same name is taken for one. */
  private Optional<Skeleton> named(ClassSource by, String name, int depth) {
    if (introduced.add(by.name())) {
      by.neighbours().forEach(neighbours::putIfAbsent);
    }
    return by.isAsset() && !neighbours.containsKey(name) ? Optional.empty() : skeleton(name, depth);
  }

  private Optional<Skeleton> skeleton(String name, int depth) {
    Skeleton known = skeletons.get(name);
    return known != null
        ? Optional.of(known)
        : read(name).map(source -> skeleton(source, name, depth));
  }

  private Skeleton skeleton(ClassSource source, String name, int depth) {
    if (depth > MAX_ANCESTORS) {
      String cause = "the class has more than " + MAX_ANCESTORS + " ancestors, or is its own";
      throw source.error("blueprint-setting", cause, "");
    }
    Skeleton parent =
        source.hasNativeParent() ? null : named(source, source.parent(), depth + 1).orElse(null);
    if (parent == null && !source.hasNativeParent() && !source.isAsset()) {
      throw source.error(
          "blueprint-setting",
          "there is no parent class " + source.parent() + " in " + path,
          "name one of Unreal's by its path, such as /Script/Engine.Pawn");
    }
    ClassVersion old = changed.containsKey(name) ? null : loaded.get(name);
    Skeleton skeleton =
        old != null && Objects.equals(old.compiled().skeleton().parent(), parent)
            ? old.compiled().skeleton()
            : SkeletonPass.run(source, parent);
    skeletons.put(name, skeleton);
    return skeleton;
  }

  private Optional<ClassSource> read(String name) {
    ClassVersion old = loaded.get(name);
    return old != null && !changed.containsKey(name)
        ? Optional.of(old.compiled().source())
        : reads.computeIfAbsent(
            name,
            _ ->
                Optional.ofNullable(changed.get(name))
                    .or(() -> Optional.ofNullable(neighbours.get(name)))
                    .or(() -> path.find(name))
                    .map(assets::classAt));
  }
}
