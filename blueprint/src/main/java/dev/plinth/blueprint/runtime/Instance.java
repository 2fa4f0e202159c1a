package dev.plinth.blueprint.runtime;

import dev.plinth.Problem;
import org.jspecify.annotations.Nullable;

/** The base of every generated class: one version of an object's fields. */
public abstract class Instance {
  /** A pass of a loop macro jumps to its body, back out of it, and to its test. */
  private static final int JUMPS_PER_PASS = 3;

  private static final int MAX_DEPTH = 120;
  private static final @Nullable Object[] NOTHING = {};

  public LiveWorld world;
  public LiveObject object;
  boolean destroyed;
  private final @Nullable Object[] spilled;

  // The world and the object are set by whoever asks for a blank.
  @SuppressWarnings("NullAway.Init")
  protected Instance(int spilledFields) {
    spilled = spilledFields == 0 ? NOTHING : new Object[spilledFields];
  }

  public abstract Instance blank();

  public abstract @Nullable Object get(int field);

  public abstract void set(int field, @Nullable Object value);

  /** Runs the Tick event. */
  public void tick(double seconds) {}

  public final @Nullable Object spilled(int index) {
    return spilled[index];
  }

  public static void spill(@Nullable Object value, Instance self, int index) {
    self.spilled[index] = value;
  }

  public final int fuel() {
    return world.fuel;
  }

  public final void setFuel(int fuel) {
    world.fuel = fuel;
  }

  /** Charges one jump backwards, and gives the fuel that is left. */
  public static int pass(int fuel) {
    if (fuel < JUMPS_PER_PASS) {
      throw Stop.runaway();
    }
    return fuel - JUMPS_PER_PASS;
  }

  /** Charges a call. */
  public final void enter() {
    if (++world.depth > MAX_DEPTH) {
      throw new Stop(
          Problem.of("blueprint-recursion", "calls nest more than " + MAX_DEPTH + " deep", ""));
    }
    if (--world.fuel < 0) {
      throw Stop.runaway();
    }
  }

  public final void leave() {
    world.depth--;
  }
}
