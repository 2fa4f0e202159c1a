package dev.plinth.blueprint.runtime;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.blueprint.Diagnostic;
import dev.plinth.blueprint.ScriptFault;
import dev.plinth.blueprint.StandIn;
import dev.plinth.blueprint.World;
import dev.plinth.blueprint.compile.Palette;
import dev.plinth.blueprint.reinstance.Batch;
import dev.plinth.blueprint.reinstance.ClassPath;
import dev.plinth.blueprint.reinstance.ClassVersion;
import dev.plinth.blueprint.skeleton.Skeleton;
import dev.plinth.blueprint.value.ScriptObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one kind of world. Its monitor is held whenever script runs. */
public final class LiveWorld implements World {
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

  final ClassTable classes = new ClassTable(this);
  final Population population = new Population(this);
  final Map<String, StandIn> standIns = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  final Timelines timelines = new Timelines(this);
  int fuel;
  int depth;
  int jumps = 1_000_000;
  private final Timers timers = new Timers(this);
  private final Supplier<Palette> palettes;
  private final Random random = new Random(0);
  private Listener listener = CONSOLE;

  private double seconds;
  private boolean running;
  private boolean paletteChanged;
  private volatile boolean saved;

  public LiveWorld(Supplier<Palette> palettes) {
    this.palettes = palettes;
  }

  /** Looks for classes anywhere below a folder. */
  public synchronized void search(Path folder) {
    classes.path.addTree(folder);
  }

  /** The files and folders of the loaded classes. */
  public synchronized List<Path> files() {
    return classes.versions().stream().map(ClassVersion::path).toList();
  }

  /** Asks for a reload before the next call or tick, on the thread that makes it. */
  public void reloadSoon() {
    saved = true;
  }

  /** Compiles every class against the present palette, as soon as no script runs. */
  public synchronized void paletteChanged() {
    paletteChanged = true;
    catchUp();
  }

  /** Compiles a class on its own, for a report. */
  public synchronized Batch examine(Path file) {
    ClassPath path = new ClassPath();
    path.addBeside(file);
    path.addAll(classes.path);
    return new Batch(List.of(), List.of(file), false, path, palette(), standIns);
  }

  /** The header of a class. */
  public synchronized Skeleton skeleton(String className) {
    return classes.named(className).skeleton();
  }

  public Timers timers() {
    return timers;
  }

  @Override
  public List<Diagnostic> check(Path path) {
    return examine(path).diagnostics();
  }

  @Override
  public synchronized String load(Path path) {
    return classes.load(path).skeleton().name();
  }

  @Override
  public ScriptObject spawn(String className, Map<String, ?> variables) {
    return guarded(() -> population.spawn(classes.named(className), variables));
  }

  @Override
  public synchronized ScriptObject single(String className) {
    return population.all().stream()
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
    @Nullable Instance[] tickers = population.tickers();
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
      report(ScriptStack.explain(e, classes.versions()));
    }
    return i + 1;
  }

  @Override
  public synchronized double seconds() {
    return seconds;
  }

  @Override
  public synchronized List<String> reload() {
    saved = running;
    return running ? List.of() : classes.reload();
  }

  @Override
  public synchronized void standIn(String name, StandIn standIn) {
    standIns.put(name, standIn);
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

  Palette palette() {
    return palettes.get();
  }

  void report(Problem problem) {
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
      double result = object.type.version.program().formula(index).evaluate(self, arguments);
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
      report(ScriptStack.explain(e, classes.versions()));
    } finally {
      running = outer;
      depth = 0;
    }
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

  /** A caller's own mistake stays what it is. */
  private PlinthException fault(Throwable thrown) {
    return thrown instanceof PlinthException misuse
            && ScriptStack.isOutside(thrown, classes.versions())
        ? misuse
        : new ScriptFault(ScriptStack.explain(thrown, classes.versions()));
  }

  private void catchUp() {
    if (paletteChanged && !running) {
      paletteChanged = false;
      classes.recompile();
    }
    if (saved) {
      reload();
    }
  }
}
