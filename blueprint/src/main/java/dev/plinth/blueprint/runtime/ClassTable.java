package dev.plinth.blueprint.runtime;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.plinth.PlinthException;
import dev.plinth.blueprint.reinstance.Batch;
import dev.plinth.blueprint.reinstance.ClassPath;
import dev.plinth.blueprint.reinstance.ClassVersion;
import dev.plinth.blueprint.reinstance.Reinstancer;
import dev.plinth.blueprint.source.ClassFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The classes of a world, and the swap of new versions for old. */
final class ClassTable {
  private final LiveWorld world;
  private final Map<String, ScriptClass> classes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  /** The stamps of saved files that did not compile, so that each failure is told once. */
  private final Map<Path, String> refused = new HashMap<>();

  final ClassPath path = new ClassPath();

  ClassTable(LiveWorld world) {
    this.world = world;
  }

  Collection<ClassVersion> versions() {
    return classes.values().stream().map(type -> type.version).toList();
  }

  /** A class, loaded if need be. */
  ScriptClass named(String name) {
    ScriptClass type = classes.get(name);
    return type != null
        ? type
        : load(
            path.find(name)
                .orElseThrow(
                    () ->
                        new PlinthException(
                            "blueprint-class-absent",
                            "there is no Blueprint " + name + " in " + path,
                            "")));
  }

  ScriptClass load(Path file) {
    String name = ClassFiles.className(file);
    ScriptClass loaded = classes.get(name);
    if (loaded != null && world.depth > 0) {
      return loaded;
    }
    path.addBeside(file);
    Batch batch = batch(List.of(file), false);
    batch.errors().stream()
        .findFirst()
        .ifPresent(
            error -> {
              throw new PlinthException(error.problem());
            });
    commit(batch);
    return requireNonNull(classes.get(name));
  }

  /**
   * Takes all saved files together, since they may need each other; failing that, each that
   * compiles alone.
   */
  List<String> reload() {
    Map<Path, String> saved = new LinkedHashMap<>();
    for (ClassVersion version : versions()) {
      String stamp = ClassFiles.stamp(version.path());
      if (!stamp.equals(version.stamp())) {
        saved.put(version.path(), stamp);
      }
    }
    if (saved.equals(refused)) {
      return List.of();
    }
    refused.clear();
    Batch together = batch(saved.keySet(), false);
    if (together.errors().isEmpty()) {
      return commit(together);
    }
    List<String> compiled = new ArrayList<>();
    saved.forEach(
        (file, stamp) -> {
          Batch alone = saved.size() == 1 ? together : batch(List.of(file), false);
          if (alone.errors().isEmpty()) {
            compiled.addAll(commit(alone));
          } else {
            refused.put(file, stamp);
            alone.errors().forEach(error -> world.report(error.problem()));
          }
        });
    return compiled;
  }

  /**
   * Compiles everything for a new palette. The old code must go even if nodes are now missing,
   * since it pins their bundle.
   */
  void recompile() {
    Batch batch = batch(List.of(), true);
    batch.errors().forEach(error -> world.report(error.problem()));
    commit(batch);
  }

  private Batch batch(Collection<Path> files, boolean all) {
    return new Batch(versions(), files, all, path, world.palette(), world.standIns);
  }

  @CanIgnoreReturnValue
  private List<String> commit(Batch batch) {
    Map<ScriptClass, Reinstancer> plans = new HashMap<>();
    batch
        .versions()
        .forEach(
            (name, version) -> {
              ScriptClass type = classes.get(name);
              if (type == null) {
                classes.put(name, new ScriptClass(version));
              } else {
                plans.put(type, new Reinstancer(type.version, version));
                type.version = version;
              }
            });
    if (!plans.isEmpty()) {
      reinstance(plans);
    }
    return batch.compiled();
  }

  private void reinstance(Map<ScriptClass, Reinstancer> plans) {
    List<LiveObject> constructed = new ArrayList<>();
    for (LiveObject object : world.population.all()) {
      Reinstancer plan = plans.get(object.type);
      if (plan != null) {
        world.population.adopt(object, plan.copy(object.living()));
        if (plan.constructs()) {
          constructed.add(object);
        }
      }
    }
    // Script runs only once every object has its new fields.
    for (LiveObject object : constructed) {
      world.surviving(
          () -> {
            world.population.fitComponents(object);
            object.fire("UserConstructionScript");
          });
    }
  }
}
