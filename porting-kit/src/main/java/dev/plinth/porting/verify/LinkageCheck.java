package dev.plinth.porting.verify;

import dev.plinth.Problem;
import dev.plinth.internal.HeaderClause;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.stream.Stream;
import org.osgi.framework.Constants;

/**
 * Follows what a jar's entry points refer to, and finds what would fail at its first use: a package
 * that is not imported, or a class or member that this engine lacks. Code that they never reach,
 * such as the unused part of an embedded library, is left alone.
 */
final class LinkageCheck {

  private final JarClasses classes;
  private final Attributes manifest;
  private final Imports imports;
  private final Map<String, Problem> problems = new LinkedHashMap<>();

  LinkageCheck(JarClasses classes, Attributes manifest) {
    this.classes = classes;
    this.manifest = manifest;
    imports = new Imports(manifest);
  }

  static String descriptor(Executable member) {
    return MethodType.methodType(
            member instanceof Method method ? method.getReturnType() : void.class,
            member.getParameterTypes())
        .descriptorString();
  }

  List<Problem> problems(List<String> parts) {
    List<String> queue = new ArrayList<>(parts);
    for (HeaderClause clause :
        HeaderClause.parse(manifest.getValue(Constants.PROVIDE_CAPABILITY))) {
      String service = clause.directive("register").orElse("").replace('.', '/');
      if (clause.name().equals("osgi.serviceloader") && !service.isEmpty()) {
        queue.add(service);
        if (classes.find(service).isEmpty() && !imports.mayGive(service)) {
          report(
              service,
              service,
              "linkage",
              "the manifest declares it as a service, but it is not in the jar",
              "build the jar again");
        }
      }
    }
    classes.path.absent.forEach(entry -> absent(Constants.BUNDLE_CLASSPATH, entry));
    classes.path.absentNative.forEach(entry -> absent(Constants.BUNDLE_NATIVECODE, entry));
    Set<String> seen = new HashSet<>(queue);
    for (int i = 0; i < queue.size(); i++) {
      String name = queue.get(i);
      classes.find(name).ifPresent(model -> follow(name, model, queue, seen));
    }
    new LibraryCalls(classes, this::checkDependency).follow(queue);
    return List.copyOf(problems.values());
  }

  private void checkDependency(String library, String used) {
    if (!imports.mayGive(used)) {
      report(
          library,
          Imports.packageOf(used),
          "linkage",
          "this library needs "
              + used.replace('/', '.')
              + ", which is neither in the jar nor imported",
          "embed the dependency that has it too, or import " + Imports.packageOf(used));
    }
  }

  private void absent(String header, String entry) {
    report(
        "",
        entry,
        "linkage",
        "its " + header + " names " + entry + ", which is not in the jar",
        "build the jar again");
  }

  private void follow(String name, ClassModel model, List<String> queue, Set<String> seen) {

    for (PoolEntry entry : model.constantPool()) {
      if (entry instanceof ClassEntry type && !type.asInternalName().startsWith("[")) {
        String used = type.asInternalName();
        if (classes.find(used).isEmpty()) {
          checkOutside(name, used);
        } else if (seen.add(used)) {
          queue.add(used);
        }
      } else if (entry instanceof MemberRefEntry member
          && isEngines(member.owner().asInternalName())) {
        JarClasses.outside(member.owner().asInternalName())
            .filter(owner -> !has(owner, member))
            .ifPresent(owner -> tooNew(name, owner.getName() + "." + member.name().stringValue()));
      }
    }
  }

  private void checkOutside(String user, String used) {
    String itsPackage = Imports.packageOf(used);
    if (!classes.isEmbedded(user) && !imports.mayGive(used)) {
      report(
          user,
          itsPackage,
          "linkage",
          "it uses " + used.replace('/', '.') + ", which is neither in the jar nor imported",
          "add " + itsPackage + " to Import-Package, or let bnd write that header");
    } else if (isEngines(used) && JarClasses.outside(used).isEmpty()) {
      tooNew(user, used.replace('/', '.'));
    }
  }

  private boolean isEngines(String name) {
    return name.startsWith("dev/plinth/") && classes.find(name).isEmpty();
  }

  private void tooNew(String user, String what) {
    report(
        user,
        what,
        "api-version",
        "it uses " + what + ", which this Plinth does not have",
        "build it against this Plinth, or install the Plinth that it was built for");
  }

  private static boolean has(Class<?> owner, MemberRefEntry member) {
    String name = member.name().stringValue();
    String type = member.type().stringValue();
    if (name.equals("<init>")) {
      return Stream.of(owner.getDeclaredConstructors())
          .anyMatch(constructor -> descriptor(constructor).equals(type));
    }
    List<Class<?>> above = new ArrayList<>(List.of(owner.getInterfaces()));
    Optional.ofNullable(owner.isInterface() ? Object.class : owner.getSuperclass())
        .ifPresent(above::add);
    return Stream.of(owner.getDeclaredMethods())
            .anyMatch(method -> method.getName().equals(name) && descriptor(method).equals(type))
        || Stream.of(owner.getDeclaredFields())
            .anyMatch(
                field ->
                    field.getName().equals(name) && field.getType().descriptorString().equals(type))
        || above.stream().anyMatch(parent -> has(parent, member));
  }

  private void report(String user, String subject, String code, String cause, String mend) {
    problems.putIfAbsent(subject, classes.problem(user, code, cause, mend));
  }
}
