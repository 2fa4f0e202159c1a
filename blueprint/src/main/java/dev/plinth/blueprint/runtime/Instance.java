package dev.plinth.blueprint.runtime;

import dev.plinth.Problem;
import dev.plinth.blueprint.ScriptFault;
import dev.plinth.blueprint.statement.Statement;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The base of every generated class: one version of an object's fields. */
public abstract class Instance {
  /** A pass of a loop macro jumps to its body, back out of it, and to its test. */
  private static final int JUMPS_PER_PASS = 3;

  private static final int MAX_DEPTH = 120;

  public LiveWorld world;
  public LiveObject object;

  // ObjectTable sets the world and the object before any script runs.
  @SuppressWarnings("NullAway.Init")
  protected Instance() {}

  /**
   * Whether other script can run during a statement. A Java method says so by taking an instance.
   */
  public static boolean mayRunScript(Statement statement) {
    return statement instanceof Statement.Invoke
        || (statement instanceof Statement.Call call
            && Arrays.asList(call.callee().getParameterTypes()).contains(Instance.class));
  }

  public abstract Instance blank();

  public abstract @Nullable Object get(int field);

  public abstract void set(int field, @Nullable Object value);

  /** Runs the Tick event. */
  public void tick(double seconds) {}

  public final @Nullable Object spilled(int index) {
    return ((WideInstance) this).spilled[index];
  }

  public static void spill(@Nullable Object value, Instance self, int index) {
    ((WideInstance) self).spilled[index] = value;
  }

  public final int fuel() {
    return world.fuel;
  }

  public final void setFuel(int fuel) {
    world.fuel = fuel;
  }

  /** Gives a Tick the whole limit of jumps. It is not emitted for a Tick without loops or calls. */
  public final void refuel() {
    world.fuel = world.jumps;
  }

  /** Charges one jump backwards, and gives the fuel that is left. */
  public static int pass(int fuel) {
    if (fuel < JUMPS_PER_PASS) {
      throw runaway();
    }
    return fuel - JUMPS_PER_PASS;
  }

  /** Charges some calls that script makes at a depth. */
  public final void charge(int calls, int depth) {
    if (depth >= MAX_DEPTH) {
      throw tooDeep();
    }
    if ((world.fuel -= calls) < 0) {
      throw runaway();
    }
  }

  /** Tells Java how deep the script is that calls it, and gives the depth to put back. */
  public final int swapDepth(int depth) {
    int former = world.depth;
    world.depth = depth;
    return former;
  }

  /** Charges a call from Java. */
  final void enter() {
    charge(1, world.depth++);
  }

  final void leave() {
    world.depth--;
  }

  private static ScriptFault tooDeep() {
    return new ScriptFault(
        Problem.of("blueprint-recursion", "calls nest more than " + MAX_DEPTH + " deep", ""));
  }

  private static ScriptFault runaway() {
    return new ScriptFault(
        Problem.of(
            "blueprint-runaway",
            "script passed its limit of jumps, and seems to loop for ever",
            ""));
  }
}
