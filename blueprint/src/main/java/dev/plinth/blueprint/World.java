package dev.plinth.blueprint;

import dev.plinth.Problem;
import dev.plinth.blueprint.value.ScriptObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.osgi.annotation.versioning.ConsumerType;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Classes, their instances and a clock. Calls from several threads take turns. A call that runs
 * script throws {@link ScriptFault} if the script had to be stopped; the world stays usable.
 */
@ProviderType
public interface World {
  /** Receives what scripts say, on the thread that runs them. */
  @ConsumerType
  interface Listener {
    /** A Print String node ran. */
    void printed(String text);

    /** A script went on after a fault, or a reload or a tick failed. */
    void warned(Problem problem);
  }

  /** Compiles a file or folder, and reports on it without loading it. */
  List<Diagnostic> check(Path path);

  /**
   * Loads a file or folder as a class. The classes that it names are looked for beside it.
   *
   * @return the class's name
   * @throws dev.plinth.PlinthException with the first error that is more than something that one
   *     node lacks
   */
  String load(Path path);

  /** Makes an instance and its components, then runs its construction script and Begin Play. */
  default ScriptObject spawn(String className) {
    return spawn(className, Map.of());
  }

  /** As {@link #spawn(String)}, with variables that are set before any script runs. */
  ScriptObject spawn(String className, Map<String, ?> variables);

  /** The oldest living instance of a class, spawned if there is none. */
  ScriptObject single(String className);

  /** Advances the clock: delays, timers, timelines and Tick. A fault goes to the listener. */
  void tick(double seconds);

  /** The sum of all ticks. */
  double seconds();

  /**
   * Recompiles the classes whose files changed, and reinstances. A failure goes to the listener and
   * leaves the old class running.
   *
   * @return the names of the classes that were compiled again
   */
  List<String> reload();

  /**
   * Lets Java run in place of a node that needs Unreal's world. Loaded classes are compiled again
   * before the next call.
   *
   * @param name a function, another class's variable, or a class of nodes
   */
  void standIn(String name, StandIn standIn);

  /** Replaces the listener. At first, output goes to standard output and standard error. */
  void listen(Listener listener);

  /** Sets how many jumps one call from Java may make, from 100 to 10,000,000. */
  void limitJumps(int jumps);

  /** The source of scripts' random numbers. Its seed is 0 until it is set. */
  Random random();

  /** Reports a fault that the running script survives, with the node that it is at. */
  void warn(String code, String cause);

  /** Hands text to the listener. */
  void print(String text);
}
