package dev.plinth.blueprint.runtime;

import dev.plinth.PlinthException;
import dev.plinth.blueprint.World;
import dev.plinth.blueprint.skeleton.EngineClasses;
import dev.plinth.blueprint.skeleton.Skeleton;
import dev.plinth.blueprint.value.ScriptObject;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says whether one class extends another, and stops script where nothing at hand can tell. */
public final class Ancestry {
  private Ancestry() {}

  /**
   * The object as a class, or None.
   *
   * @param engine whether that is a class of Unreal's or of C++, and no Blueprint
   */
  public static @Nullable ScriptObject cast(
      @Nullable ScriptObject object, String className, boolean engine) {
    return object instanceof LiveObject live
            && live.isValid()
            && isA(live.type.skeleton(), className, engine)
        ? object
        : null;
  }

  public static String castClass(World world, String name, String parent) {
    return isChildOf(world, name, parent) ? name : "";
  }

  public static boolean isChildOf(World world, String name, String parent) {
    if (name.isEmpty()
        || parent.isEmpty()
        || name.equalsIgnoreCase(parent)
        || parent.equalsIgnoreCase("Object")) {
      return !name.isEmpty() && !parent.isEmpty();
    }
    Optional<Skeleton> blueprint = blueprint(world, name);
    if (blueprint.isPresent()) {
      return blueprint.get().ancestry().contains(parent)
          || (!blueprint.get().rooted()
              && isA(blueprint.get(), parent, blueprint(world, parent).isEmpty()));
    }
    if (!EngineClasses.isListed(name)) {
      throw unknown(
          name,
          parent,
          "put its Blueprint beside this one, or an ini of its name that gives its Parent");
    }
    return EngineClasses.ancestry(name).stream().anyMatch(parent::equalsIgnoreCase);
  }

  /** The Blueprint of a name, loaded if need be. */
  public static Optional<Skeleton> blueprint(World world, String name) {
    try {
      return EngineClasses.isListed(name) || name.isEmpty()
          ? Optional.empty()
          : Optional.of(((LiveWorld) world).skeleton(name));
    } catch (PlinthException e) {
      if (e.problem().code().equals("blueprint-class-absent")) {
        return Optional.empty();
      }
      throw e;
    }
  }

  private static boolean isA(Skeleton type, String parent, boolean engine) {
    boolean known = type.ancestry().contains(parent);
    if (!known && engine && !type.rooted()) {
      throw unknown(
          type.name(),
          parent,
          "name its parent's ancestors with +Ancestor under [Blueprint] in its ini");
    }
    return known;
  }

  private static PlinthException unknown(String name, String parent, String mend) {
    return new PlinthException(
        "blueprint-class-absent",
        "nothing at hand says whether " + name + " extends " + parent,
        mend);
  }
}
