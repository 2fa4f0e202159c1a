package dev.plinth.it.whole;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import dev.plinth.internal.Folders;
import dev.plinth.internal.HeaderClause;
import dev.plinth.testing.Checkout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The direction of dependencies, on the jars that ship. */
class ArchitectureIT {
  /** What each module may use beside {@code engine-core}. No module may use a platform. */
  private static final Map<String, Set<String>> MAY_USE =
      Map.of(
          "launcher", Set.of("shader-platforms"),
          "porting-kit", Set.of("shader-platforms"),
          "shader-compiler", Set.of("shader-platforms", "staging", "hal-sdl"),
          "blueprint", Set.of("staging"),
          "platform-linux", Set.of("hal-sdl"),
          "platform-windows", Set.of("hal-sdl"));

  private static final Set<String> EXPORTED = new HashSet<>();
  private static JavaClasses classes;

  @BeforeAll
  static void read() throws IOException {
    List<Location> jars = new ArrayList<>();
    for (String folder : List.of("lib", "Platforms")) {
      for (Path jar : Folders.list(Checkout.installation().resolve(folder))) {
        if (Folders.name(jar).startsWith("plinth-")) {
          try (JarFile file = new JarFile(jar.toFile())) {
            jars.add(Location.of(file));
            String header =
                Objects.toString(
                    file.getManifest().getMainAttributes().getValue("Export-Package"), "");
            HeaderClause.parse(header).forEach(clause -> EXPORTED.add(clause.name()));
          }
        }
      }
    }
    classes =
        new ClassFileImporter()
            .withImportOption(location -> location.contains("!/dev/plinth/"))
            .importLocations(jars);
  }

  private static String moduleOf(JavaClass type) {
    return type.getSource()
        .orElseThrow()
        .getUri()
        .toString()
        .replaceAll(".*/plinth-([^/]+)\\.jar!.*", "$1");
  }

  @Test
  void dependenciesPointOneWayAndReachOnlyExportedPackages() {
    List<String> wrong = new ArrayList<>();
    int crossings = 0;
    for (JavaClass user : classes) {
      for (Dependency dependency : user.getDirectDependenciesFromSelf()) {
        JavaClass used = dependency.getTargetClass().getBaseComponentType();
        if (classes.contain(used.getName()) && !moduleOf(used).equals(moduleOf(user))) {
          crossings++;
          boolean allowed =
              moduleOf(used).matches("engine-(core|commands)")
                  || MAY_USE.getOrDefault(moduleOf(user), Set.of()).contains(moduleOf(used));
          if (!allowed || !EXPORTED.contains(used.getPackageName())) {
            wrong.add(dependency.getDescription());
          }
        }
      }
    }
    assertThat(wrong).isEmpty();
    assertThat(crossings).isGreaterThan(1000);
  }

  @Test
  void onlyTheLauncherKnowsThatTheFrameworkIsFelix() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.plinth.launcher..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.apache.felix.framework..", "org.apache.felix.gogo..", "org.apache.felix.service..")
        .check(classes);
  }

  @Test
  void theEnginesApiDoesNotUseItsImplementation() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.plinth.core..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.plinth.core..")
        .check(classes);
  }

  @Test
  void noStaticFieldOfTheHostCanChange() {
    fields()
        .that()
        .areStatic()
        .and()
        .areDeclaredInClassesThat()
        .resideInAnyPackage("dev.plinth.core..", "dev.plinth.launcher..")
        .should()
        .beFinal()
        .check(classes);
  }
}
