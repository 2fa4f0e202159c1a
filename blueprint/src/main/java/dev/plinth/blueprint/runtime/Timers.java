package dev.plinth.blueprint.runtime;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.plinth.blueprint.value.Delegate;
import dev.plinth.blueprint.value.TimerHandle;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Delays and timers. They name their functions, and so outlast a recompile. */
public final class Timers {
  /** Rounding leaves a sum of frame times slightly below the exact time. */
  private static final double SLACK = 1e-9;

  /** One timer or delay. */
  public final class Timer {
    private final Delegate target;
    private final double period;
    private final boolean loops;
    private double due;
    private double pausedAt = -1;
    private final boolean onceATick;

    private Timer(Delegate target, double period, boolean loops, boolean onceATick, double due) {
      this.onceATick = onceATick;
      this.target = target;
      this.period = period;
      this.loops = loops;
      this.due = due;
    }

    public double elapsed() {
      return period - remaining();
    }

    public boolean isPaused() {
      return pausedAt >= 0;
    }

    public double remaining() {
      return due - (isPaused() ? pausedAt : world.seconds());
    }

    public void pause(boolean paused) {
      due = world.seconds() + remaining();
      pausedAt = paused ? world.seconds() : -1;
    }
  }

  private final LiveWorld world;
  private final Map<Long, Timer> timers = new LinkedHashMap<>();
  private final Map<Delegate, Long> handles = new HashMap<>();
  private long issued;

  Timers(LiveWorld world) {
    this.world = world;
  }

  /** Starts a timer, in place of any that the function has. */
  @CanIgnoreReturnValue
  public TimerHandle set(
      Delegate target, double period, boolean loops, boolean onceATick, double firstDelay) {
    clear(handle(target));
    timers.put(++issued, new Timer(target, period, loops, onceATick, world.seconds() + firstDelay));
    handles.put(key(target), issued);
    return new TimerHandle(issued);
  }

  /** A float's 0.2 is a little more than 0.2, which must not cost a frame. */
  public static double meant(double seconds) {
    return seconds == (float) seconds
        ? Double.parseDouble(Float.toString((float) seconds))
        : seconds;
  }

  public boolean anyPending() {
    return !timers.isEmpty();
  }

  public TimerHandle handle(Delegate target) {
    return new TimerHandle(handles.getOrDefault(key(target), 0L));
  }

  public Optional<Timer> find(TimerHandle handle) {
    return Optional.ofNullable(timers.get(handle.handle()));
  }

  public void clear(TimerHandle handle) {
    Timer timer = timers.remove(handle.handle());
    if (timer != null) {
      handles.remove(key(timer.target));
    }
  }

  /** Fires, in the order of their times, those that were set before this tick. */
  void fireDue() {
    if (timers.isEmpty()) {
      return;
    }
    List<Long> due =
        timers.entrySet().stream()
            .filter(entry -> isDue(entry.getValue()) || owner(entry.getValue()) == null)
            .sorted(Comparator.comparingDouble(entry -> entry.getValue().due))
            .map(Map.Entry::getKey)
            .toList();
    due.forEach(handle -> world.surviving(() -> fire(handle)));
  }

  private void fire(long handle) {
    for (Timer timer = timers.get(handle); timer != null; timer = timers.get(handle)) {
      LiveObject object = owner(timer);
      if (object != null && !isDue(timer)) {
        return;
      }
      timer.due = (timer.onceATick ? world.seconds() : timer.due) + timer.period;
      if (object == null || !timer.loops) {
        clear(new TimerHandle(handle));
      }
      if (object != null && !object.fire(timer.target.function())) {
        clear(new TimerHandle(handle));
        world.warn(
            "blueprint-member-absent",
            "a timer or a delay is dropped: " + object + " has no " + timer.target.function());
      }
    }
  }

  private static @Nullable LiveObject owner(Timer timer) {
    return timer.target.target() instanceof LiveObject live && live.isValid() ? live : null;
  }

  private boolean isDue(Timer timer) {
    return !timer.isPaused() && timer.due <= world.seconds() + SLACK;
  }

  private static Delegate key(Delegate target) {
    return new Delegate(target.target(), target.function().toLowerCase(Locale.ROOT));
  }
}
