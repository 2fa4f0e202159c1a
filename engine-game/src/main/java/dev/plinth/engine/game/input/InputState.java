package dev.plinth.engine.game.input;

import dev.plinth.game.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The value of each action and axis in the current frame. Controls are added, and never leave. */
public final class InputState implements Input {
  private final Map<String, Control> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<Control> controls = new ArrayList<>();

  /** An action or an axis. The two differ only in how a game reads them. */
  public static final class Control {
    private final String name;
    private float value;
    private boolean pressed;

    private Control(String name) {
      this.name = name;
    }

    public String name() {
      return name;
    }

    public float value() {
      return value;
    }

    public boolean wasPressed() {
      return pressed;
    }

    public void set(float value) {
      this.value = value;
    }

    public void press() {
      pressed = true;
    }

    boolean isDown() {
      return Math.abs(value) >= 0.5f;
    }
  }

  /** The control of this name, which is added if it is new. */
  public Control control(String name) {
    Control control = byName.get(name);
    if (control == null) {
      control = new Control(name);
      byName.put(name, control);
      controls.add(control);
    }
    return control;
  }

  /** Every control, the oldest first. */
  public List<Control> controls() {
    return controls;
  }

  /** Forgets the presses of the last frame. */
  public void beginFrame() {
    for (int i = 0; i < controls.size(); i++) {
      controls.get(i).pressed = false;
    }
  }

  @Override
  public boolean isDown(String action) {
    Control control = byName.get(action);
    return control != null && control.isDown();
  }

  @Override
  public boolean wasPressed(String action) {
    Control control = byName.get(action);
    return control != null && control.pressed;
  }

  @Override
  public float axis(String name) {
    Control control = byName.get(name);
    return control == null ? 0 : control.value;
  }
}
