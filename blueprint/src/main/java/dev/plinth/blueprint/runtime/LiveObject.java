package dev.plinth.blueprint.runtime;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.plinth.PlinthException;
import dev.plinth.blueprint.skeleton.Parameter;
import dev.plinth.blueprint.skeleton.Signature;
import dev.plinth.blueprint.value.ScriptObject;
import dev.plinth.blueprint.value.Type;
import dev.plinth.blueprint.value.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An object's identity. Every reference is to this, so all move at once when its instance is
 * replaced.
 */
public final class LiveObject implements ScriptObject {
  final LiveWorld world;
  final ScriptClass type;

  /** Null once destroyed, so that a stale reference pins no code. */
  @Nullable Instance instance;

  /** The components that were spawned for it, by their variables. */
  Map<String, LiveObject> components = Map.of();

  /** Its position among the instances that tick, or -1. */
  int tickPlace = -1;

  private final int number;
  private boolean ending;

  LiveObject(LiveWorld world, ScriptClass type, int number) {
    this.world = world;
    this.type = type;
    this.number = number;
  }

  @Override
  public String name() {
    return className() + "_" + number;
  }

  @Override
  public String className() {
    return type.skeleton().name();
  }

  @Override
  public boolean isA(String className) {
    return type.skeleton().ancestry().contains(className);
  }

  @Override
  public boolean isValid() {
    return instance != null;
  }

  @Override
  public Map<String, @Nullable Object> call(String function, @Nullable Object... arguments) {
    return world.guarded(
        () -> {
          int index = type.function(function);
          Signature signature = type.layout().bodies().get(index).signature();
          if (arguments.length > signature.inputs().size()) {
            String cause =
                "%s takes %s arguments, and got %s"
                    .formatted(function, signature.inputs().size(), arguments.length);
            throw new PlinthException("blueprint-value", cause, "");
          }
          @Nullable Object[] results = invoke(index, arguments);
          List<Parameter> names = signature.results();
          Map<String, @Nullable Object> outputs = new LinkedHashMap<>();
          for (int i = 0; i < results.length; i++) {
            outputs.put(names.get(i).name(), results[i]);
          }
          return outputs;
        });
  }

  @Override
  public double evaluate(String function, double... arguments) {
    return world.evaluate(this, function, arguments);
  }

  @Override
  public @Nullable Object get(String variable) {
    synchronized (world) {
      return Values.copy(living().get(type.variable(variable)));
    }
  }

  @Override
  public void set(String variable, @Nullable Object value) {
    synchronized (world) {
      int index = type.variable(variable);
      living().set(index, Enums.convert(world, value, type.layout().fields().get(index).type()));
    }
  }

  @Override
  public Map<String, @Nullable Object> variables() {
    synchronized (world) {
      Map<String, @Nullable Object> all = new LinkedHashMap<>();
      type.skeleton().variables().keySet().forEach(name -> all.put(name, get(name)));
      return all;
    }
  }

  @Override
  public void destroy() {
    world.guarded(
        () -> {
          if (!ending) {
            ending = true;
            try {
              fire("ReceiveEndPlay");
              fire("ReceiveDestroyed");
            } finally {
              world.objects.remove(this);
              components.values().forEach(LiveObject::destroy);
            }
          }
          return this;
        });
  }

  @Override
  public String toString() {
    return name();
  }

  /** Runs an event if the object lives and has it, and says whether it did. */
  @CanIgnoreReturnValue
  boolean fire(String event, @Nullable Object... arguments) {
    int index = type.layout().function(event);
    if (index < 0 || instance == null) {
      return false;
    }
    invoke(index, arguments);
    return true;
  }

  @CanIgnoreReturnValue
  @Nullable Object[] invoke(int function, @Nullable Object[] given) {
    Instance self = living();
    List<Parameter> inputs = type.layout().bodies().get(function).signature().inputs();
    @Nullable Object[] arguments = new Object[inputs.size()];
    for (int i = 0; i < arguments.length; i++) {
      Type wanted = inputs.get(i).type();
      Object value = i < given.length ? given[i] : wanted.zero();
      boolean shared = inputs.get(i).reference() && Values.isContainerOf(value, wanted);
      arguments[i] = shared ? value : Enums.convert(world, value, wanted);
    }
    self.enter();
    try {
      return type.version.code().invoke(function, self, arguments);
    } finally {
      self.leave();
    }
  }

  Instance living() {
    if (instance == null) {
      throw new PlinthException("blueprint-destroyed", name() + " was destroyed", "");
    }
    return instance;
  }
}
