package dev.plinth.blueprint.compile;

import dev.plinth.blueprint.World;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.Instance;
import dev.plinth.blueprint.value.Kind;
import dev.plinth.blueprint.value.Structs;
import dev.plinth.blueprint.value.Type;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Matches terms to the parameters of Java methods. */
public final class Overloads {
  private static final ClassValue<Map<String, List<Executable>>> METHODS =
      new ClassValue<>() {
        @Override
        protected Map<String, List<Executable>> computeValue(Class<?> type) {
          return Arrays.stream(type.getMethods())
              .collect(Collectors.groupingBy(Method::getName, Collectors.<Executable>toList()));
        }
      };

  private Overloads() {}

  /** Whether the back end fills in a parameter of this type. */
  public static boolean isSupplied(Class<?> parameter) {
    return parameter == World.class || parameter == Instance.class;
  }

  /** The types that take arguments, the receiver first. */
  public static List<Class<?>> parameters(Executable callee) {
    List<Class<?>> types = new ArrayList<>(4);
    if (callee instanceof Method && !Modifier.isStatic(callee.getModifiers())) {
      types.add(callee.getDeclaringClass());
    }
    for (Class<?> type : callee.getParameterTypes()) {
      if (!isSupplied(type)) {
        types.add(type);
      }
    }
    return types;
  }

  /**
   * The overload that fits best. One that does not fit at all is still given, so that the caller
   * can report the mismatch.
   */
  public static Executable closest(List<Executable> overloads, List<Term> arguments) {
    return overloads.size() == 1
        ? overloads.getFirst()
        : Collections.max(overloads, Comparator.comparingInt(callee -> fit(callee, arguments)));
  }

  /** Whether a term can be passed as it is, or boxed. */
  public static boolean fits(Type type, Class<?> parameter) {
    return parameter == Object.class
        || parameter.isAssignableFrom(type.javaType())
        || (type.kind() == Kind.WILDCARD && !parameter.isPrimitive());
  }

  static List<Executable> named(Class<?> owner, String name) {
    return name.equals("new")
        ? List.of(Structs.constructor(owner))
        : METHODS.get(owner).getOrDefault(name, List.of());
  }

  private static int fit(Executable callee, List<Term> arguments) {
    List<Class<?>> parameters = parameters(callee);
    int fit = parameters.size() == arguments.size() ? 0 : -1000;
    for (int i = 0; i < Math.min(parameters.size(), arguments.size()); i++) {
      Type type = arguments.get(i).type();
      fit += parameters.get(i) == type.javaType() ? 1 : fits(type, parameters.get(i)) ? 0 : -10;
    }
    return fit;
  }
}
