package dev.plinth.blueprint.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The classes of a world, and the swap of new versions for old. */
public final class ClassTable {
  private final LiveWorld world;
  private final Map<String, ScriptClass> classes = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  ClassTable(LiveWorld world) {
    this.world = world;
  }

  public Collection<ClassVersion> versions() {
    return classes.values().stream().map(type -> type.version).toList();
  }

  public boolean has(String name) {
    return classes.containsKey(name);
  }

  /** A class, loaded if need be. */
  ScriptClass named(String name) {
    if (!has(name)) {
      world.loadNamed(name);
    }
    return requireNonNull(classes.get(name));
  }

  /** Adds or replaces classes, by name, and moves their objects to the new versions. */
  public void commit(Map<String, ClassVersion> versions) {
    Map<ScriptClass, Reinstancer> plans = new HashMap<>();
    versions.forEach(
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
  }

  private void reinstance(Map<ScriptClass, Reinstancer> plans) {
    List<LiveObject> constructed = new ArrayList<>();
    for (LiveObject object : world.objects.all()) {
      Reinstancer plan = plans.get(object.type);
      if (plan != null) {
        world.objects.adopt(object, plan.copy(object.living()));
        if (plan.constructs()) {
          constructed.add(object);
        }
      }
    }
    // Script runs only once every object has its new fields.
    for (LiveObject object : constructed) {
      world.surviving(
          () -> {
            world.objects.fitComponents(object);
            object.fire("UserConstructionScript");
          });
    }
  }
}
