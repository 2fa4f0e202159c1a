package dev.plinth.it.whole;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import dev.plinth.internal.Folders;
import dev.plinth.internal.HeaderClause;
import dev.plinth.log.LogCategory;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The direction of dependencies, on the jars that ship. */
class ArchitectureIT {
  /** What each module may use beside the kernel and the commands. No module may use a platform. */
  private static final Map<String, Set<String>> MAY_USE =
      Map.of(
          "launcher",
          Set.of("shader-platforms", "engine-config"),
          "staging",
          Set.of("engine-config", "unreal-assets"),
          "porting-kit",
          Set.of("shader-platforms"),
          "shader-compiler",
          Set.of("shader-platforms", "staging", "hal-sdl", "engine-config"),
          "blueprint",
          Set.of("staging", "unreal-assets"),
          "platform-linux",
          Set.of("hal-sdl"),
          "platform-windows",
          Set.of("hal-sdl"));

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
              moduleOf(used).equals("engine-core")
                  || (moduleOf(used).equals("engine-commands")
                      && !moduleOf(user).matches("engine-core|platform-.*"))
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

  /** The released API's packages refer to each other in their signatures, and so count as one. */
  @Test
  void packagesFormNoCycle() {
    SliceAssignment packages =
        new SliceAssignment() {
          @Override
          public SliceIdentifier getIdentifierOf(JavaClass type) {
            String name = type.getPackageName();
            return SliceIdentifier.of(
                name.matches("dev\\.plinth(\\.(hal|ini|log|paths|platform))?") ? "api" : name);
          }

          @Override
          public String getDescription() {
            return "packages";
          }
        };
    slices().assignedFrom(packages).should().beFreeOfCycles().check(classes);
  }

  @Test
  void theKernelNeedsNoCommandLineOrJsonAndCallsNoFeature() {
    noClasses()
        .that(
            describe(
                "are in engine-core", (JavaClass type) -> moduleOf(type).equals("engine-core")))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("picocli..", "com.google.gson..")
        .check(classes);
    noClasses()
        .that()
        .resideInAnyPackage("dev.plinth.core..", "dev.plinth.internal..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("dev.plinth.config", "dev.plinth.modules", "dev.plinth.game")
        .check(classes);
  }

  /** A category's first level comes from config, which may wait for the extender. */
  @Test
  void theKernelsOwnLinesNeverAskForALevel() {
    noClasses()
        .that()
        .resideInAPackage("dev.plinth.core..")
        .and()
        .doNotImplement(LogCategory.class)
        .should()
        .callMethodWhere(
            describe(
                "it may read a level",
                call ->
                    call.getTargetOwner().isAssignableTo(LogCategory.class)
                        && call.getName().matches("log|shows|verbosity")))
        .check(classes);
  }

  /** So may a capability. */
  @Test
  void theKernelNeverAsksForACapability() {
    noClasses()
        .that()
        .resideInAnyPackage("dev.plinth.core..", "dev.plinth.internal..")
        .should()
        .callMethodWhere(
            describe("it may read config", call -> call.getName().equals("withCapability")))
        .check(classes);
  }

  @ParameterizedTest
  @CsvSource({
    "java.nio.file.WatchService, FolderWatcher FolderWatches Watches",
    "org.apache.felix.utils.manifest.Parser, HeaderClause"
  })
  void plumbingHasOneOwner(String used, String owners) {
    assertThat(classes)
        .filteredOn(
            type ->
                type.getDirectDependenciesFromSelf().stream()
                    .anyMatch(on -> on.getTargetClass().getName().equals(used)))
        .extracting(JavaClass::getSimpleName)
        .containsExactlyInAnyOrder(owners.split(" "));
  }

  /** A stage swaps whole folders, which no rename of a file can do. */
  @Test
  void oneClassReplacesFiles() {
    assertThat(classes)
        .filteredOn(
            type ->
                type.getAccessesFromSelf().stream()
                    .anyMatch(
                        use ->
                            use.getTarget()
                                .getFullName()
                                .matches(".*(ATOMIC_MOVE|Files.rename).*")))
        .extracting(JavaClass::getSimpleName)
        .containsExactlyInAnyOrder("AtomicFile", "OutputFolder", "RetryingFiles");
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
        .resideInAnyPackage(
            "dev.plinth.core..",
            "dev.plinth.internal..",
            "dev.plinth.engine..",
            "dev.plinth.launcher..")
        .should()
        .beFinal()
        .check(classes);
  }
}
