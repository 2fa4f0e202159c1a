package dev.plinth.blueprint.runtime;

import dev.plinth.blueprint.StandIn;
import dev.plinth.blueprint.World;
import dev.plinth.blueprint.skeleton.Parameter;
import dev.plinth.blueprint.skeleton.Signature;
import dev.plinth.blueprint.value.Delegate;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.ScriptSet;
import dev.plinth.blueprint.value.Type;
import dev.plinth.blueprint.value.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reaches other objects by name, so that their classes can be replaced without this one. */
public final class Dispatch {
  private Dispatch() {}

  public static @Nullable Object get(
      World world, @Nullable ScriptObject target, String variable, Type type) {
    LiveObject object = holder(world, target, variable);
    if (object == null) {
      return type.zero();
    }
    Object value = object.living().get(object.type.variable(variable));
    return Values.isContainerOf(value, type) ? value : Enums.convert(world, value, type);
  }

  public static void set(
      World world, @Nullable ScriptObject target, String variable, @Nullable Object value) {
    LiveObject object = holder(world, target, variable);
    if (object != null) {
      object.set(variable, value);
    }
  }

  public static @Nullable Object[] call(
      Instance self,
      @Nullable ScriptObject target,
      Signature callee,
      @Nullable Object... arguments) {
    List<Type> types = callee.results().stream().map(Parameter::type).toList();
    if (target instanceof LiveObject object && object.isValid()) {
      return fit(self, object.invoke(object.type.function(callee.name()), arguments), types);
    }
    none(self.world, callee.name());
    return fit(self, new Object[0], types);
  }

  public static @Nullable Object[] message(
      Instance self,
      @Nullable ScriptObject target,
      String contract,
      String function,
      List<Type> outputs,
      @Nullable Object... arguments) {
    int index =
        target instanceof LiveObject object && object.isValid() && object.isA(contract)
            ? object.type.layout().function(function)
            : -1;
    return fit(
        self,
        index >= 0 && target instanceof LiveObject object
            ? object.invoke(index, arguments)
            : new Object[0],
        outputs);
  }

  public static ScriptObject single(Instance self, String className) {
    return self.world.single(className);
  }

  public static void broadcast(Instance self, ScriptSet bindings, @Nullable Object... arguments) {
    for (Object binding : bindings.toList()) {
      if (binding instanceof Delegate(LiveObject object, String function) && object.isValid()) {
        if (!object.fire(function, arguments)) {
          self.world.warn("blueprint-member-absent", object + " has no " + function + " to call");
        }
      } else {
        bindings.remove(binding);
      }
    }
  }

  public static @Nullable ScriptObject spawn(
      Instance self, String className, List<String> names, @Nullable Object... values) {
    if (className.isEmpty()) {
      none(self.world, "a class to spawn");
      return null;
    }
    Map<String, @Nullable Object> variables = new LinkedHashMap<>();
    IntStream.range(0, values.length).forEach(i -> variables.put(names.get(i), values[i]));
    return self.world.spawn(className, variables);
  }

  public static @Nullable Object[] standIn(
      Instance self, StandIn standIn, Signature pins, @Nullable Object... arguments) {
    Map<String, @Nullable Object> inputs = new LinkedHashMap<>();
    IntStream.range(0, arguments.length)
        .forEach(i -> inputs.put(pins.inputs().get(i).name(), Values.copy(arguments[i])));
    Map<String, ?> outputs = standIn.run(inputs);
    return pins.outputs().stream()
        .map(
            pin ->
                outputs.containsKey(pin.name())
                    ? Enums.convert(self.world, outputs.get(pin.name()), pin.type())
                    : pin.type().zero())
        .toArray();
  }

  private static @Nullable Object[] fit(
      Instance self, @Nullable Object[] results, List<Type> types) {
    @Nullable Object[] fitted = new Object[types.size()];
    for (int i = 0; i < fitted.length; i++) {
      fitted[i] =
          i < results.length
              ? Enums.convert(self.world, results[i], types.get(i))
              : types.get(i).zero();
    }
    return fitted;
  }

  private static @Nullable LiveObject holder(
      World world, @Nullable ScriptObject target, String variable) {
    if (target instanceof LiveObject object && object.isValid()) {
      return object;
    }
    none(world, variable);
    return null;
  }

  public static void none(World world, String member) {
    world.warn("blueprint-accessed-none", "accessed None for " + member);
  }
}
