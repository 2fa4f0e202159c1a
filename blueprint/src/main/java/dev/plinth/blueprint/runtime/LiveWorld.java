package dev.plinth.blueprint.runtime;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.blueprint.ScriptFault;
import dev.plinth.blueprint.World;
import dev.plinth.blueprint.skeleton.Skeleton;
import dev.plinth.blueprint.value.ScriptObject;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The running half of a world: objects, the clock and the limits on script. A subclass supplies the
 * classes. Its monitor is held whenever script runs.
 */
public abstract class LiveWorld implements World {
  private static final Listener CONSOLE =
      new Listener() {
        @Override
        public void printed(String text) {
          System.out.println(text);
        }

        @Override
        public void warned(Problem problem) {
          System.err.println("warning: " + problem);
        }
      };

  protected final ClassTable classes = new ClassTable(this);
  final ObjectTable objects = new ObjectTable(this);
  final Timelines timelines = new Timelines(this);
  final Map<Integer, Reference> offered = new HashMap<>();
  boolean begins = true;
  int fuel;
  int depth;
  int jumps = 1_000_000;
  private final Timers timers = new Timers(this);
  private final Random random = new Random(0);
  private Listener listener = CONSOLE;

  private double seconds;
  private boolean running;

  /** Puts the class of this name into the table, or throws {@link PlinthException}. */
  protected abstract void loadNamed(String className);

  /** Replaces classes that are out of date. It is called before each tick and outermost call. */
  protected abstract void catchUp();

  /** Whether script runs, so that no class may be replaced. */
  protected final boolean isRunning() {
    return running;
  }

  /** The header of a class. */
  public synchronized Skeleton skeleton(String className) {
    return classes.named(className).skeleton();
  }

  /** From now on, an object is spawned without its construction script and Begin Play. */
  public synchronized void skipBeginnings() {
    begins = false;
  }

  public Timers timers() {
    return timers;
  }

  @Override
  public ScriptObject spawn(String className, Map<String, ?> variables) {
    return guarded(() -> objects.spawn(classes.named(className), variables));
  }

  @Override
  public synchronized ScriptObject single(String className) {
    return objects.all().stream()
        .filter(object -> object.className().equalsIgnoreCase(className))
        .<ScriptObject>map(object -> object)
        .findFirst()
        .orElseGet(() -> spawn(className));
  }

  @Override
  public synchronized void tick(double delta) {
    if (running || !(delta >= 0) || Double.isInfinite(delta)) {
      throw new PlinthException(
          "blueprint-value",
          running ? "script cannot tick its own world" : "a tick cannot last " + delta + " seconds",
          "");
    }
    catchUp();
    seconds += delta;
    @Nullable Instance[] tickers = objects.tickers();
    timers.fireDue();
    timelines.advance(delta);
    running = true;
    try {
      for (int next = 0; next < tickers.length; ) {
        next = tick(tickers, next, delta);
      }
    } finally {
      running = false;
      depth = 0;
    }
  }

  /** Ticks objects until one faults, and gives the position after the last that ran. */
  private int tick(@Nullable Instance[] tickers, int from, double delta) {

    int i = from;
    depth = 1;
    try {
      for (; i < tickers.length; i++) {
        Instance instance = tickers[i];
        if (instance != null) {
          instance.tick(delta);
        }
      }
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      survive(e);
    }
    return i + 1;
  }

  @Override
  public synchronized double seconds() {
    return seconds;
  }

  @Override
  public synchronized void listen(Listener replacement) {
    listener = replacement;
  }

  @Override
  public synchronized void limitJumps(int limit) {
    if (limit < 100 || limit > 10_000_000) {
      throw new PlinthException(
          "blueprint-value", limit + " is no limit of jumps", "give one from 100 to 10,000,000");
    }
    jumps = limit;
  }

  @Override
  public Random random() {
    return random;
  }

  @Override
  public synchronized void warn(String code, String cause) {
    report(ScriptStack.locate(Problem.of(code, cause, ""), classes.versions()));
  }

  @Override
  public synchronized void print(String text) {
    listener.printed(text);
  }

  protected final void report(Problem problem) {
    listener.warned(problem);
  }

  /**
   * Runs script. The outermost call refills the guard, and turns whatever stops it into a fault.
   */
  @CanIgnoreReturnValue
  synchronized <T> T guarded(Supplier<T> script) {
    boolean outermost = begin();
    try {
      return script.get();
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      if (!outermost) {
        throw e;
      }
      throw fault(e);
    } finally {
      end(outermost);
    }
  }

  /** As {@link #guarded}, without a closure or a box, since a game's frame must make no garbage. */
  synchronized double evaluate(LiveObject object, String function, double[] arguments) {
    boolean outermost = begin();
    try {
      Instance self = object.living();
      int index = object.type.function(function);
      self.enter();
      double result = object.type.version.code().numeric(index).evaluate(self, arguments);
      self.leave();
      return result;
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      if (!outermost) {
        throw e;
      }
      throw fault(e);
    } finally {
      end(outermost);
    }
  }

  /** Runs script for the world itself: a fault is reported, and no class changes meanwhile. */
  void surviving(Runnable script) {
    boolean outer = running;
    running = true;
    fuel = jumps;
    try {
      script.run();
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      survive(e);
    } finally {
      running = outer;
      depth = 0;
    }
  }

  private void survive(Throwable thrown) {
    offered.clear();
    report(ScriptStack.explain(thrown, classes.versions()));
  }

  private boolean begin() {
    if (running) {
      return false;
    }
    catchUp();
    running = true;
    fuel = jumps;
    return true;
  }

  private void end(boolean outermost) {
    if (outermost) {
      running = false;
      depth = 0;
    }
  }

  /** An exception thrown outside any script is the caller's mistake, and is not wrapped. */
  private PlinthException fault(Throwable thrown) {
    offered.clear();
    return thrown instanceof PlinthException misuse
            && ScriptStack.isOutside(thrown, classes.versions())
        ? misuse
        : new ScriptFault(ScriptStack.explain(thrown, classes.versions()));
  }
}
