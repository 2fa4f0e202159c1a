package dev.plinth.blueprint.runtime;

import static java.util.Objects.requireNonNull;

import dev.plinth.blueprint.skeleton.Parameter;
import dev.plinth.blueprint.skeleton.Signature;
import dev.plinth.blueprint.statement.Body;
import dev.plinth.blueprint.statement.Layout;
import dev.plinth.blueprint.statement.Statement;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Type;
import java.lang.constant.ClassDesc;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The loaded JVM classes of one version of a Blueprint. */
public final class LoadedCode {
  /** The nodes of one generated method, by its line numbers less one. */
  public record Lines(Signature function, List<Statement.At> sites) {}

  /** A place in a running script. */
  public record Site(Signature function, Statement.At at) {
    @Override
    public String toString() {
      return "%s.%s, %s (%s)"
          .formatted(
              function.owner(),
              function.name(),
              at.node(),
              at.file() + (at.line() > 0 ? ":" + at.line() : ""));
    }
  }

  private final Layout layout;
  private final ScriptLoader loader;
  private final List<ClassDesc> homes;
  private final Map<String, Lines> lines;
  private final Instance prototype;
  private final boolean ticks;
  private final @Nullable Method[] methods;
  private final @Nullable NumericFunction[] numerics;

  /**
   * Loads and verifies the classes.
   *
   * @param name the class that holds the fields
   * @param homes for each body, the class that holds its method
   * @param lines by the name of a class, a dot and the name of a method
   */
  public LoadedCode(
      Layout layout,
      ScriptLoader loader,
      String name,
      List<ClassDesc> homes,
      Map<String, Lines> lines)
      throws ReflectiveOperationException {
    this.layout = layout;
    this.loader = loader;

    this.homes = homes;
    this.lines = lines;
    ticks = tick(layout) >= 0;
    methods = new Method[homes.size()];
    numerics = new NumericFunction[homes.size()];

    // Verified now, so that code which the JVM refuses never replaces a class that runs.
    for (String generated : loader.generated().keySet()) {
      Class.forName(generated, true, loader);
    }
    prototype =
        Class.forName(name, true, loader).asSubclass(Instance.class).getConstructor().newInstance();
  }

  public Layout layout() {
    return layout;
  }

  /** An instance whose fields are yet to be set. */
  public Instance blank() {
    return prototype.blank();
  }

  public boolean ticks() {
    return ticks;
  }

  /** The class files, by name. */
  public Map<String, byte[]> classFiles() {
    return loader.generated();
  }

  /** Runs a body with arguments of exactly its types, and gives its results. */
  public @Nullable Object[] invoke(int function, Instance self, @Nullable Object[] arguments) {
    @Nullable Object[] all = new Object[arguments.length + 2];
    all[0] = self;
    all[all.length - 1] = self.world.depth;
    System.arraycopy(arguments, 0, all, 1, arguments.length);
    try {
      Object result = method(function).invoke(null, all);
      int count = layout.bodies().get(function).results().size();
      return count == 0
          ? new Object[0]
          : count == 1 ? new @Nullable Object[] {result} : (Object[]) requireNonNull(result);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("generated methods are public", e);
    }
  }

  /** A body as a function of numbers. */
  NumericFunction numeric(int function) {
    NumericFunction numeric = numerics[function];
    if (numeric == null) {
      try {
        numeric = new NumericFunction(layout.bodies().get(function).signature(), method(function));
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("generated methods are public", e);
      }
      numerics[function] = numeric;
    }
    return numeric;
  }

  /** The node that a frame of the JVM's stack is at, if the frame is in this code. */
  public Optional<Site> site(StackTraceElement frame) {
    Lines method = lines.get(frame.getClassName() + "." + frame.getMethodName());
    int line = frame.getLineNumber();
    return method == null || line < 1 || line > method.sites().size()
        ? Optional.empty()
        : Optional.of(new Site(method.function(), method.sites().get(line - 1)));
  }

  /** The position of the Tick event, or -1. */
  public static int tick(Layout layout) {
    int index = layout.function("ReceiveTick");
    if (index < 0) {
      return -1;
    }
    Body body = layout.bodies().get(index);
    List<Type> inputs = body.signature().inputs().stream().map(Parameter::type).toList();
    return body.results().isEmpty()
            && (inputs.isEmpty() || (inputs.size() == 1 && inputs.getFirst().kind() == Kind.REAL))
        ? index
        : -1;
  }

  public static String methodName(Body body, int index) {
    return identifier(body.signature().name()) + "_" + index;
  }

  /**
   * Users' names may hold anything; this keeps enough for a profile or a disassembly to be read.
   */
  public static String identifier(String name) {
    StringBuilder kept = new StringBuilder();
    for (int i = Math.max(0, name.length() - 40); i < name.length(); i++) {
      char c = name.charAt(i);
      kept.append(c < 128 && Character.isLetterOrDigit(c) ? c : '_');
    }
    return kept.toString();
  }

  private Method method(int function) throws ReflectiveOperationException {
    Method method = methods[function];
    if (method == null) {
      Body body = layout.bodies().get(function);
      List<Class<?>> types = new ArrayList<>(List.of(prototype.getClass()));
      body.signature().inputs().forEach(input -> types.add(input.type().javaType()));
      types.add(int.class);
      ClassDesc home = homes.get(function);
      method =
          Class.forName(home.packageName() + "." + home.displayName(), true, loader)
              .getMethod(methodName(body, function), types.toArray(Class<?>[]::new));
      methods[function] = method;
    }
    return method;
  }
}
