package dev.plinth.porting.verify;

import dev.plinth.Problem;
import dev.plinth.hal.PartName;
import dev.plinth.hal.PlatformContext;
import dev.plinth.internal.Spelling;
import dev.plinth.platform.PlatformName;
import dev.plinth.porting.contract.Contracts;
import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.lang.reflect.AccessFlag;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Holds a jar's classes against the naming rule and against the interfaces of their parts. */
final class PartChecks {
  private final JarClasses classes;
  private final Map<String, String> parts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<Problem> problems = new ArrayList<>();

  PartChecks(PlatformName platform, JarClasses classes) {
    this.classes = classes;
    Map<String, Class<?>> known = Contracts.partTypes();
    List<String> others = new ArrayList<>();
    for (String name : classes.names()) {
      Optional<PartName> named = PartName.of(platform, name + ".class");
      Class<?> type = named.map(part -> known.get(part.part())).orElse(null);
      if (type == null) {
        others.add(name);
      } else if (parts.putIfAbsent(named.get().part(), name) != null) {
        add(
            name,
            "hal-class",
            "a second class gives the " + named.get().part() + " part",
            "keep one");
      } else {
        checkPart(name, type);
      }
    }
    for (String name : others) {
      checkOther(platform, name, known);
    }
  }

  List<String> parts() {
    return List.copyOf(parts.keySet());
  }

  List<String> classNames() {
    return List.copyOf(parts.values());
  }

  List<Problem> problems() {
    return problems;
  }

  private void checkPart(String name, Class<?> type) {
    ClassModel model = classes.find(name).orElseThrow();
    if (!model.flags().has(AccessFlag.PUBLIC) || model.flags().has(AccessFlag.ABSTRACT)) {
      add(name, "hal-class", "a part must be a public class that is not abstract", "declare it so");
    } else if (model.methods().stream().noneMatch(PartChecks::isUsableConstructor)) {
      add(
          name,
          "hal-class",
          "it has no public constructor that takes a PlatformContext or nothing",
          "add one");
    }
    Set<String> ancestry = classes.ancestry(name);
    // What a class from another bundle implements cannot be told from here.
    if (ancestry.stream()
        .anyMatch(above -> classes.find(above).isEmpty() && JarClasses.outside(above).isEmpty())) {
      return;
    }
    if (!isA(ancestry, type)) {
      add(
          name,
          "hal-class",
          "it does not implement " + type.getName(),
          "implement that, or rename the class");
      return;
    }
    for (Method method : type.getMethods()) {
      if (Modifier.isAbstract(method.getModifiers())
          && ancestry.stream().noneMatch(above -> implementsMethod(above, method))) {
        add(
            name,
            "api-version",
            "it lacks " + type.getSimpleName() + "." + method.getName(),
            "build it against this Plinth");
      }
    }
  }

  /** A class that would be a part but for its name is silently never used. */
  private void checkOther(PlatformName platform, String name, Map<String, Class<?>> known) {
    ClassModel model = classes.find(name).orElseThrow();
    if (name.contains("$") || model.flags().has(AccessFlag.ABSTRACT)) {
      return;
    }
    Set<String> ancestry = classes.ancestry(name);
    known.forEach(
        (part, type) -> {
          String wanted = platform + type.getSimpleName();
          boolean misspelt =
              Spelling.distance(name.substring(name.lastIndexOf('/') + 1), wanted) <= 1;
          if (!parts.containsKey(part) && (isA(ancestry, type) || misspelt)) {
            add(
                name,
                "hal-name",
                "its name does not make it the " + part + " part, so nothing will use it",
                "call it " + wanted);
          }
        });
  }

  private boolean isA(Set<String> ancestry, Class<?> type) {
    return ancestry.stream()
        .filter(above -> above.startsWith("dev/plinth/"))
        .flatMap(above -> JarClasses.outside(above).stream())
        .anyMatch(type::isAssignableFrom);
  }

  private boolean implementsMethod(String owner, Method method) {
    Optional<ClassModel> own = classes.find(owner);
    if (own.isPresent()) {
      return own.get().methods().stream()
          .anyMatch(
              m ->
                  m.methodName().equalsString(method.getName())
                      && m.methodType().equalsString(LinkageCheck.descriptor(method))
                      && m.code().isPresent());
    }
    try {
      Method inherited =
          JarClasses.outside(owner)
              .orElseThrow()
              .getMethod(method.getName(), method.getParameterTypes());
      return !Modifier.isAbstract(inherited.getModifiers());
    } catch (NoSuchMethodException e) {
      return false;
    }
  }

  private static boolean isUsableConstructor(MethodModel method) {
    return method.methodName().equalsString("<init>")
        && method.flags().has(AccessFlag.PUBLIC)
        && (method.methodType().equalsString("()V")
            || method
                .methodType()
                .equalsString("(" + PlatformContext.class.descriptorString() + ")V"));
  }

  private void add(String name, String code, String cause, String mend) {
    problems.add(classes.problem(name, code, cause, mend));
  }
}
