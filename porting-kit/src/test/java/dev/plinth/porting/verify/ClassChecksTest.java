package dev.plinth.porting.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.Problem;
import dev.plinth.platform.PlatformName;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Sources;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The checks of parts and of linkage, on real jars. */
class ClassChecksTest {
  private static final String ENTRY = "toy/ToyPlatformMachine.class";
  private static final String MACHINE =
      """
      package toy;
      public class ToyPlatformMachine implements dev.plinth.hal.PlatformMachine {
        public String operatingSystem() { return "a"; }
        public String architecture() { return "b"; }
        public int cores() { return 1; }
        public String name() { return "c"; }
      }
      """;

  @TempDir Path folder;
  private final BundleJar toy =
      BundleJar.platform("Toy").imports("dev.plinth.hal;version=\"[1,2)\"");

  private List<Problem> problems(BundleJar jar) throws IOException {
    try (JarFile file = new JarFile(jar.writeTo(folder.resolve("toy.jar")).toFile())) {
      JarClasses classes = new JarClasses(file);
      PartChecks parts = new PartChecks(PlatformName.of("Toy"), classes);
      List<Problem> problems = new ArrayList<>(parts.problems());
      problems.addAll(
          new LinkageCheck(classes, file.getManifest().getMainAttributes())
              .problems(parts.classNames()));
      return problems;
    }
  }

  private void assertFinds(BundleJar jar, String code, String text) throws IOException {
    assertThat(problems(jar)).singleElement().asString().contains("[" + code + "]", text);
  }

  @Test
  void codeThatNoPartReachesIsLeftAlone() throws IOException {
    assertThat(
            problems(
                toy.code(
                    MACHINE, "package toy; class Spare { Object o = new javax.swing.JLabel(); }")))
        .isEmpty();
  }

  @Test
  void aMisnamedPart() throws IOException {
    assertFinds(
        toy.code(MACHINE.replace("ToyPlatformMachine", "ToyMachine")),
        "hal-name",
        "call it ToyPlatformMachine");
  }

  @Test
  void aPartThatCannotBeMade() throws IOException {
    assertFinds(toy.code(MACHINE.replace("public class", "class")), "hal-class", "public class");
    assertFinds(
        toy.code(MACHINE.replace("public int", "ToyPlatformMachine(int n) {} public int")),
        "hal-class",
        "no public constructor");
  }

  @Test
  void aPackageThatIsNotImported() throws IOException {
    assertFinds(toy.code(MACHINE).without("Import-Package"), "linkage", "add dev.plinth.hal");
  }

  @Test
  void aNativeLibraryThatIsNotInTheJar() throws IOException {
    toy.header(
            "Bundle-NativeCode",
            "a.so; /b.so; osname=Linux; processor=x86-64; processor=aarch64, *")
        .file("b.so", "");
    assertFinds(toy, "linkage", "Bundle-NativeCode names a.so");
    assertThat(problems(toy.file("a.so", ""))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "osname=Linux; processor=x86-64; processor=arch64|processor=arch64",
        "osname=Linux; processor=arm64|processor=arm64",
        "osname=Lniux; processor=AMD64|did you mean Linux?",
        "osname=MyOS; procesor=x86|did you mean processor?"
      })
  void aNativeClauseThatSuitsNoMachine(String clause, String text) {
    Attributes manifest = new Attributes();
    manifest.putValue("Bundle-NativeCode", "a.so; b.so; " + clause + ", *");

    assertThat(NativeClauses.problems(manifest, List.of("Linux"), "toy.jar"))
        .singleElement()
        .asString()
        .contains("[native-clause]", text);
  }

  private BundleJar withLibrary(String library, String... embedded) {
    BundleJar inner = new BundleJar();
    Sources.compile(
            MACHINE.replace("return 1;", "return new lib.Lib().count();"),
            "package lib; public class Lib " + library,
            "package dep; public class Dep { public static int one() { return 1; } }")
        .forEach(
            (path, bytes) -> {
              if (path.equals(ENTRY)) {
                toy.file(path, bytes);
              } else if (Stream.of(embedded).anyMatch(path::startsWith)) {
                inner.file(path, bytes);
              }
            });
    return toy.header("Bundle-ClassPath", ".,lib.jar")
        .header("DynamicImport-Package", "javax.*")
        .file("lib.jar", inner.bytes());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{ public int count() { if (hashCode() == 0) throw new Error(); return dep.Dep.one(); } }",
        "{ static int n = dep.Dep.one(); public int count() { return n; } }",
        "extends dep.Dep { public int count() { return 1; } }"
      })
  void anEmbeddedLibraryThatLacksADependency(String library) throws IOException {
    assertFinds(withLibrary(library, "lib"), "linkage", "this library needs dep.Dep");
    assertThat(problems(withLibrary(library, "lib", "dep"))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{ public int count() { return 1; } int unused() { return dep.Dep.one(); } }",
        "{ boolean has; public int count() { return has ? dep.Dep.one() : 0; } }",
        "{ boolean has; public int count() { if (!has) return 0; return dep.Dep.one(); } }",
        "{ public int count() { try { return dep.Dep.one(); } catch (LinkageError e) { return 0; } } }",
        "{ public int count() { return new javax.swing.JLabel().getX(); } }"
      })
  void aLibraryMayLackWhatItCanDoWithout(String library) throws IOException {
    assertThat(problems(withLibrary(library, "lib"))).isEmpty();
  }

  @Test
  void aDeclaredServiceThatIsNotInTheJar() throws IOException {
    assertFinds(toy.declares(Runnable.class, "toy.Gone", "a,b;c"), "linkage", "toy/Gone.class");
  }

  @Test
  void aCapabilityThatRegistersNothingNeedsNoClass() throws IOException {
    assertThat(problems(toy.declares(Runnable.class, "", "none"))).isEmpty();
  }

  @Test
  void aMethodThatThisEngineLacks() throws IOException {
    String future =
        "package dev.plinth.hal; public class NativeBlock { public static int novelty() { return 1; } }";
    String caller = MACHINE.replace("return 1;", "return dev.plinth.hal.NativeBlock.novelty();");
    assertFinds(
        toy.file(ENTRY, Sources.compile(future, caller).get(ENTRY)),
        "api-version",
        "NativeBlock.novelty");
  }

  @Test
  void aClassFileThatIsCutOff() {
    byte[] cut = Arrays.copyOf(Sources.compile(MACHINE).get(ENTRY), 40);
    assertThatThrownBy(() -> problems(toy.file(ENTRY, cut)))
        .hasMessageContainingAll(ENTRY, "[class-damaged]");
  }

  @Test
  void aClassForANewerJava() throws IOException {
    byte[] bytes = Sources.compile(MACHINE).get(ENTRY);
    ByteBuffer.wrap(bytes).putShort(6, (short) (ClassFile.latestMajorVersion() + 1));
    assertThatThrownBy(() -> problems(toy.file(ENTRY, bytes)))
        .hasMessageContaining("[java-too-old]");
  }
}
