package dev.plinth.platform.xxx;

import dev.plinth.PlinthException;
import dev.plinth.config.Config;
import dev.plinth.hal.InputEvents;
import dev.plinth.hal.Key;
import dev.plinth.hal.PlatformContext;
import dev.plinth.hal.PlatformGamepad;
import java.util.Comparator;
import java.util.List;

/** One pad, which does what {@code [XXX.Pad] Script} in the Input config says. */
public final class XXXPlatformGamepad implements PlatformGamepad {
  private final PlatformContext context;

  /** From this frame on, counted from 0 when the pad is opened, the key has this value. */
  record Step(long frame, Key key, float value) {}

  record Pad(List<Step> script) {}

  public XXXPlatformGamepad(PlatformContext context) {
    this.context = context;
  }

  @Override
  public Pads open() {
    Config config = context.engine().service(Config.class);
    List<Step> script =
        config.view("Input", context.platform().name()).bind("XXX.Pad", Pad.class).script();
    for (Step step : script) {
      if (!step.key.isOnGamepad() || Math.abs(step.value) > 1) {
        throw new PlinthException(
            "pad-script",
            "the step for frame " + step.frame + " sets " + step.key + " to " + step.value,
            "give a Gamepad_ key and a value from -1 to 1");
      }
    }
    return new ScriptedPad(script.stream().sorted(Comparator.comparingLong(Step::frame)).toList());
  }

  private static final class ScriptedPad implements Pads {
    private final List<Step> script;
    private long frame;
    private int next;

    ScriptedPad(List<Step> script) {
      this.script = script;
    }

    @Override
    public void poll(InputEvents into) {
      for (; next < script.size() && script.get(next).frame <= frame; next++) {
        into.add(script.get(next).key, script.get(next).value);
      }
      frame++;
    }

    @Override
    public int count() {
      return 1;
    }

    @Override
    public void close() {}
  }
}
