package dev.plinth.blueprint.runtime;

import dev.plinth.blueprint.World;
import dev.plinth.blueprint.value.ScriptArray;
import java.util.stream.IntStream;

/** The state changes of DoOnce, Gate and MultiGate. A gate that was never entered is at 0. */
public final class Gates {
  public static final int OPEN = 1;
  public static final int CLOSED = 2;

  private Gates() {}

  public static int closedIf(boolean closed) {
    return closed ? CLOSED : OPEN;
  }

  public static int settle(int state, boolean startClosed) {
    return state == 0 ? closedIf(startClosed) : state;
  }

  /** The output that a MultiGate fires next, or -1, given those of this round so far. */
  public static int next(
      World world, ScriptArray used, int outputs, boolean random, boolean loop, int start) {
    int last = used.size() == 0 ? -1 : used.intAt(used.size() - 1);
    if (used.size() >= outputs) {
      if (!loop || outputs == 0) {
        return -1;
      }
      used.clear();
    }
    int next;
    if (last < 0 && start >= 0 && start < outputs) {
      next = start;
    } else if (random) {
      int[] free =
          IntStream.range(0, outputs).filter(output -> !used.toList().contains(output)).toArray();
      next = free[world.random().nextInt(free.length)];
    } else {
      next = (last + 1) % outputs;
    }
    used.addInt(next);
    return next;
  }
}
