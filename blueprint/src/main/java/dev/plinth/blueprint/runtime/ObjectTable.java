package dev.plinth.blueprint.runtime;

import dev.plinth.blueprint.source.Variable;
import dev.plinth.blueprint.value.Values;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The living objects of a world, the oldest first. */
final class ObjectTable {
  private final LiveWorld world;
  private final Set<LiveObject> objects = new LinkedHashSet<>();
  private @Nullable Instance[] tickers = {};
  private boolean changed;
  private int spawned;

  ObjectTable(LiveWorld world) {
    this.world = world;
  }

  Collection<LiveObject> all() {
    return objects;
  }

  /**
   * The instances that have a Tick. Later spawns leave the array alone, and a destroyed one's place
   * is emptied.
   */
  @Nullable Instance[] tickers() {
    if (changed) {
      changed = false;
      List<Instance> found = new ArrayList<>();
      for (LiveObject object : objects) {
        object.tickPlace = object.type.version.code().ticks() ? found.size() : -1;
        if (object.tickPlace >= 0) {
          found.add(object.living());
        }
      }
      tickers = found.toArray(new Instance[0]);
    }
    return tickers;
  }

  LiveObject spawn(ScriptClass type, Map<String, ?> variables) {
    LiveObject object = new LiveObject(world, type, spawned++);
    Instance instance = type.version.code().blank();
    List<@Nullable Object> defaults = type.version.defaults();
    for (int i = 0; i < defaults.size(); i++) {
      instance.set(i, Values.copy(defaults.get(i)));
    }
    adopt(object, instance);
    variables.forEach(object::set);
    objects.add(object);
    // Counted as a call, so that a class which is its own component meets the recursion limit.
    instance.enter();
    fitComponents(object);
    instance.leave();
    if (world.begins) {
      object.fire("UserConstructionScript");
      object.fire("ReceiveBeginPlay");
    }
    return object;
  }

  void adopt(LiveObject object, Instance instance) {
    instance.world = world;
    instance.object = object;
    object.instance = instance;
    leaveTick(object);
  }

  /**
   * Spawns the components that the object lacks, and destroys those that its class no longer has.
   */
  void fitComponents(LiveObject object) {
    Map<String, LiveObject> old = new HashMap<>(object.components);
    Map<String, LiveObject> fitted = new LinkedHashMap<>();
    for (Variable variable : object.type.skeleton().variables().values()) {
      if (!variable.component().isEmpty() && object.isValid()) {
        LiveObject component = old.get(variable.name());
        if (component != null && component.className().equalsIgnoreCase(variable.component())) {
          old.remove(variable.name());
        } else {
          component = spawn(world.classes.named(variable.component()), Map.of());
          object.set(variable.name(), component);
        }
        fitted.put(variable.name(), component);
      }
    }
    object.components = fitted.isEmpty() ? Map.of() : fitted;
    old.values().forEach(LiveObject::destroy);
  }

  void remove(LiveObject object) {

    object.instance = null;
    objects.remove(object);
    leaveTick(object);
  }

  private void leaveTick(LiveObject object) {
    if (object.tickPlace >= 0) {
      tickers[object.tickPlace] = null;
    }
    object.tickPlace = -1;
    changed = true;
  }
}
