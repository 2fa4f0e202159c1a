package dev.plinth.blueprint.runtime;

import dev.plinth.blueprint.World;
import dev.plinth.blueprint.value.Type;
import org.jspecify.annotations.Nullable;

/** What a parameter that is passed by reference stands for: an object's variable, or a cell. */
public final class Reference {
  private final @Nullable LiveObject object;
  private final String variable;
  private @Nullable Object value;
  private boolean set;

  private Reference(@Nullable LiveObject object, String variable, @Nullable Object value) {
    this.object = object;
    this.variable = variable;
    this.value = value;
  }

  public static Reference variable(Instance self, String name) {
    return new Reference(self.object, name, self.object.get(name));
  }

  public static Reference cell(@Nullable Object value) {
    return new Reference(null, "", value);
  }

  /** Leaves this for the function that is called next, as one of its parameters. */
  public void offer(Instance self, int position) {
    self.world.offered.put(position, this);
  }

  /** The call may have been skipped. */
  public static void withdraw(Instance self) {
    self.world.offered.clear();
  }

  /** What the caller offered, or else a cell with the value that it passed. */
  public static Reference take(Instance self, int position, @Nullable Object passed) {
    Reference offered = self.world.offered.remove(position);
    return offered == null ? cell(passed) : offered;
  }

  public @Nullable Object get(World world, Type type) {
    return Enums.convert(
        world, object != null && object.isValid() ? object.get(variable) : value, type);
  }

  public void set(@Nullable Object changed) {
    value = changed;
    set = true;
    if (object != null && object.isValid()) {
      object.set(variable, changed);
    }
  }

  public boolean wasSet() {
    return set;
  }
}
