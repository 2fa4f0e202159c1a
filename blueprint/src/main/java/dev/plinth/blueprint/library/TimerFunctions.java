package dev.plinth.blueprint.library;

import dev.plinth.blueprint.runtime.Instance;
import dev.plinth.blueprint.runtime.Timers;
import dev.plinth.blueprint.value.Delegate;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.TimerHandle;
import org.jspecify.annotations.Nullable;

/** Timers. One that is named by a function is on the caller, unless an object is wired. */
public final class TimerFunctions {
  private TimerFunctions() {}

  public static TimerHandle K2_SetTimerDelegate(
      Instance self, Delegate event, double time, boolean looping) {
    return K2_SetTimerDelegate(self, event, time, looping, 0, 0);
  }

  public static TimerHandle K2_SetTimerDelegate(
      Instance self, Delegate event, double time, boolean looping, double delay, double variance) {
    return K2_SetTimerDelegate(self, event, time, looping, false, delay, variance);
  }

  public static TimerHandle K2_SetTimerDelegate(
      Instance self,
      Delegate event,
      double time,
      boolean looping,
      boolean oncePerFrame,
      double delay,
      double variance) {
    Timers timers = self.world.timers();
    if (!(time > 0)) {
      timers.clear(timers.handle(event));
      return new TimerHandle(0);
    }
    double jitter =
        variance == 0 ? 0 : RandomFunctions.RandomFloatInRange(self.world, -variance, variance);
    double period = Timers.meant(time);
    return timers.set(event, period, looping, oncePerFrame, period + Timers.meant(delay) + jitter);
  }

  public static TimerHandle K2_SetTimer(
      Instance self, @Nullable ScriptObject object, String function, double time, boolean looping) {
    return K2_SetTimerDelegate(self, named(self, object, function), time, looping);
  }

  public static TimerHandle K2_SetTimer(
      Instance self,
      @Nullable ScriptObject object,
      String function,
      double time,
      boolean looping,
      double delay,
      double variance) {
    return K2_SetTimerDelegate(self, named(self, object, function), time, looping, delay, variance);
  }

  public static TimerHandle K2_SetTimer(
      Instance self,
      @Nullable ScriptObject object,
      String function,
      double time,
      boolean looping,
      boolean oncePerFrame,
      double delay,
      double variance) {
    return K2_SetTimerDelegate(
        self, named(self, object, function), time, looping, oncePerFrame, delay, variance);
  }

  public static TimerHandle K2_SetTimerForNextTick(
      Instance self, @Nullable ScriptObject object, String function) {
    return self.world.timers().set(named(self, object, function), 0, false, false, 0);
  }

  public static void K2_ClearTimer(Instance self, @Nullable ScriptObject object, String function) {
    self.world.timers().clear(handle(self, object, function));
  }

  public static TimerHandle K2_ClearAndInvalidateTimerHandle(Instance self, TimerHandle handle) {
    self.world.timers().clear(handle);
    return new TimerHandle(0);
  }

  public static void K2_PauseTimerHandle(Instance self, TimerHandle handle) {
    self.world.timers().find(handle).ifPresent(timer -> timer.pause(true));
  }

  public static void K2_UnPauseTimerHandle(Instance self, TimerHandle handle) {
    self.world.timers().find(handle).ifPresent(timer -> timer.pause(false));
  }

  public static boolean K2_IsValidTimerHandle(TimerHandle handle) {
    return handle.handle() != 0;
  }

  public static boolean K2_IsTimerActiveHandle(Instance self, TimerHandle handle) {
    return self.world.timers().find(handle).filter(timer -> !timer.isPaused()).isPresent();
  }

  public static double K2_GetTimerRemainingTimeHandle(Instance self, TimerHandle handle) {
    return self.world.timers().find(handle).map(Timers.Timer::remaining).orElse(-1.0);
  }

  public static double K2_GetTimerElapsedTimeHandle(Instance self, TimerHandle handle) {
    return self.world.timers().find(handle).map(Timers.Timer::elapsed).orElse(-1.0);
  }

  public static boolean K2_TimerExists(
      Instance self, @Nullable ScriptObject object, String function) {
    return K2_TimerExistsHandle(self, handle(self, object, function));
  }

  public static boolean K2_TimerExistsHandle(Instance self, TimerHandle handle) {
    return self.world.timers().find(handle).isPresent();
  }

  public static void K2_PauseTimer(Instance self, @Nullable ScriptObject object, String function) {
    K2_PauseTimerHandle(self, handle(self, object, function));
  }

  public static void K2_UnPauseTimer(
      Instance self, @Nullable ScriptObject object, String function) {
    K2_UnPauseTimerHandle(self, handle(self, object, function));
  }

  public static boolean K2_IsTimerPaused(
      Instance self, @Nullable ScriptObject object, String function) {
    TimerHandle handle = handle(self, object, function);
    return K2_TimerExistsHandle(self, handle) && !K2_IsTimerActiveHandle(self, handle);
  }

  public static double K2_GetTimerElapsedTime(
      Instance self, @Nullable ScriptObject object, String function) {
    return K2_GetTimerElapsedTimeHandle(self, handle(self, object, function));
  }

  public static TimerHandle K2_InvalidateTimerHandle(TimerHandle handle) {
    return new TimerHandle(0);
  }

  static Delegate named(Instance self, @Nullable ScriptObject object, String function) {
    return new Delegate(object == null ? self.object : object, function);
  }

  private static TimerHandle handle(Instance self, @Nullable ScriptObject object, String function) {
    return self.world.timers().handle(named(self, object, function));
  }
}
