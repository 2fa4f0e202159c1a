package dev.plinth.blueprint.runtime;

import dev.plinth.blueprint.value.ScriptArray;
import dev.plinth.blueprint.value.Type;
import dev.plinth.blueprint.value.Values;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The locals and the flow stack of one call of a function that is split among methods. */
public final class CallFrame {
  private final long[] numbers;
  private final @Nullable Object[] objects;
  private final int[] containers;
  private final ScriptArray flow = new ScriptArray(Type.INT);

  /** A template, with every local at zero. */
  public CallFrame(List<Type> locals) {
    numbers = new long[locals.size()];
    objects = locals.stream().map(Type::zero).toArray();
    containers =
        IntStream.range(0, locals.size()).filter(i -> locals.get(i).isContainer()).toArray();
  }

  private CallFrame(CallFrame template) {
    numbers = new long[template.numbers.length];
    objects = template.objects.clone();
    containers = template.containers;
    for (int index : containers) {
      objects[index] = Values.copy(objects[index]);
    }
  }

  public CallFrame fresh() {
    return new CallFrame(this);
  }

  public int intAt(int index) {
    return (int) numbers[index];
  }

  public long longAt(int index) {
    return numbers[index];
  }

  public double doubleAt(int index) {
    return Double.longBitsToDouble(numbers[index]);
  }

  public @Nullable Object objectAt(int index) {
    return objects[index];
  }

  public static void put(int value, CallFrame frame, int index) {
    frame.numbers[index] = value;
  }

  public static void put(long value, CallFrame frame, int index) {
    frame.numbers[index] = value;
  }

  public static void put(double value, CallFrame frame, int index) {
    frame.numbers[index] = Double.doubleToRawLongBits(value);
  }

  public static void put(@Nullable Object value, CallFrame frame, int index) {
    frame.objects[index] = value;
  }

  public void push(int place) {
    flow.addInt(place);
  }

  /** The place to go on at, or -1 to return. */
  public int pop() {
    if (flow.size() == 0) {
      return -1;
    }
    int place = flow.intAt(flow.size() - 1);
    flow.resize(flow.size() - 1);
    return place;
  }
}
