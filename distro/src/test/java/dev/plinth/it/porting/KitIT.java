package dev.plinth.it.porting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.host.Host;
import dev.plinth.it.host.Toys;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Outcome;
import dev.plinth.testing.Sources;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KitIT {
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

  @TempDir Path root;

  private Outcome execute(Object... arguments) throws Exception {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    try (Host host = Host.builder().root(root).follow(false).start()) {
      int status =
          host.execute(
              Stream.of(arguments).map(Object::toString).toList(),
              new PrintWriter(out),
              new PrintWriter(err));
      return new Outcome(status, out.toString(), err.toString());
    }
  }

  private String findings(BundleJar jar) throws Exception {
    return execute("platform", "verify", jar.writeTo(root.resolve("toy.jar"))).expect(1).out();
  }

  private String failures(BundleJar jar) throws Exception {
    Launcher plinth =
        Launcher.plinth("--root", root).env("PLINTH_JAVA_OPTS", "-Dplinth.deadline.ms=3000");
    String out =
        plinth
            .run(
                "platform",
                "conform",
                jar.code(MACHINE).writeTo(root.resolve("toy.jar")),
                "--junit",
                root.resolve("r.xml"))
            .expect(1)
            .out();
    assertThat(root.resolve("r.xml")).content().contains("<failure message=");
    return out.replaceAll(" +", " ");
  }

  @Test
  void verifyRunsNoCode() throws Exception {
    Path jar =
        Toys.withClock("Toy", "} static { System.setProperty(\"toy.ran\", \"yes\");", "return 1;")
            .writeTo(root.resolve("toy.jar"));
    assertThat(execute("platform", "verify", jar).expect(0).out())
        .contains("Toy 1.0.0 is sound", "Time");
    assertThat(System.getProperty("toy.ran")).isNull();
  }

  @Test
  void verifyReportsTheDescriptorTheClassesAndTheLenderTogether() throws Exception {
    BundleJar toy =
        BundleJar.platform("Toy", "BorrowHalFrom=Nobody", "IniParnet=A")
            .header("Bundle-NativeCode", "a.so; osname=Linux; processor=x86-46")
            .file("a.so", "")
            .code(MACHINE.replace("public class", "class"));
    assertThat(findings(toy))
        .contains(
            "[hal-lender-absent]",
            "[descriptor-key]",
            "[hal-class]",
            "[linkage]",
            "[native-clause]");
    assertThat(findings(BundleJar.bundle("plain"))).contains("[bundle-header]");
  }

  @Test
  void aTooNewApiIsFoundByItsVersion() throws Exception {
    assertThat(findings(BundleJar.platform("Toy").imports("dev.plinth.hal;version=\"[1.7,2)\"")))
        .contains(
            "it needs the package dev.plinth.hal in version 1.7.0 up to 2.0.0, but dev.plinth.engine.core has version 1.1.0; build it against this Plinth");
  }

  @Test
  void aClockThatRunsBackwardsFails() throws Exception {
    assertThat(failures(Toys.withClock("Toy", "", "return -System.nanoTime();")))
        .contains("Time failed", "the clock ran backwards", "Machine passed", "Audio absent");
  }

  @Test
  void aLeakedThreadIsNamed() throws Exception {
    String leak =
        "new Thread(() -> new java.util.concurrent.Semaphore(0).acquireUninterruptibly(), \"pump\").start();";
    assertThat(failures(Toys.withClock("Toy", leak, "return System.nanoTime();")))
        .contains("Time passed", "the thread 'pump' pins its class loader");
  }

  @Test
  void aThreadLocalOnTheCallersThreadIsNamed() throws Exception {
    BundleJar toy =
        Toys.withClock(
            "Toy",
            "",
            "class Last { static final ThreadLocal<Object> PART = new ThreadLocal<>(); } Last.PART.set(this); return System.nanoTime();");

    assertThat(failures(toy))
        .contains(
            "Time passed",
            "held by a ThreadLocal set on the thread 'main'",
            "toy.Toy.ToyPlatformTime");
  }

  @Test
  void aNewKindOfPartIsVerifiedAndHeldToItsAuthorsContracts() throws Exception {
    String part = "package haptics; public interface PlatformHaptics { int motors(); }";
    String contracts =
        """
        package haptics; import dev.plinth.hal.contract.*;
        public class PlatformHapticsContracts implements PartContracts {
          public java.util.List<Contract<?>> all() {
            return java.util.List.of(new Contract<>(PlatformHaptics.class, "has a motor", it -> Contract.expect(it.motors() > 0, "it has none")));
          }
        }""";
    String given =
        "package toy; public class %s implements haptics.PlatformHaptics { public int motors() { return %d; } }";
    BundleJar broken = BundleJar.platform("Toy").imports("haptics");
    BundleJar library =
        BundleJar.bundle("haptics")
            .header("Export-Package", "haptics")
            .imports("dev.plinth.hal.contract");
    Sources.compile(part, contracts, given.formatted("ToyPlatformHaptics", 0))
        .forEach((path, bytes) -> (path.startsWith("toy") ? broken : library).file(path, bytes));
    Path jar = root.resolve("toy.jar");

    BundleJar.platform("Toy").code(part, given.formatted("ToyHaptics", 1)).writeTo(jar);
    assertThat(execute("platform", "verify", jar).expect(1).out())
        .contains("call it ToyPlatformHaptics [hal-name]");
    BundleJar.platform("Toy").code(part, given.formatted("ToyPlatformHaptics", 1)).writeTo(jar);
    assertThat(execute("platform", "verify", jar).expect(0).out()).contains("HAL parts: Haptics");
    assertThat(execute("platform", "conform", jar).expect(0).out())
        .containsPattern("Haptics +unchecked");
    assertThat(
            execute(
                    "platform",
                    "conform",
                    broken.writeTo(jar),
                    "--with",
                    library.writeTo(root.resolve("haptics.jar")))
                .expect(1)
                .out())
        .contains("it has none");
    library.writeTo(root.resolve("Platforms/haptics.jar"));
    assertThat(execute("platform", "conform", broken.writeTo(jar)).expect(1).out())
        .contains("\"Haptics has a motor\": it has none")
        .containsPattern("Bundle +passed");
  }

  @Test
  void aHangFailsItsPartAndTheRestIsStillTried() throws Exception {
    assertThat(
            failures(
                Toys.withClock(
                    "Toy",
                    "",
                    "new java.util.concurrent.Semaphore(0).acquireUninterruptibly(); return 0;")))
        .contains(
            "Time failed",
            "missed the deadline of 3000 ms at ToyPlatformTime.java:5",
            "Machine passed",
            "Bundle passed");
  }

  @Test
  void anExitIsTracedToItsLine() throws Exception {
    assertThat(failures(Toys.withClock("Toy", "System.exit(0);", "return 0;")))
        .contains(
            "it ended the process by System.exit at ToyPlatformTime.java:4", "Machine passed");
  }

  @Test
  void newOverwritesNothingAndItsOptionsShapeTheDescriptor() throws Exception {
    Path out = root.resolve("out");
    execute("platform", "new", "Toy", "--out", out, "--public", "--data-only", "--parent", "Family")
        .expect(0);
    assertThat(
            Files.readAllLines(out.resolve("src/main/resources/Config/DataDrivenPlatformInfo.ini")))
        .containsAll(List.of("bIsConfidential=false", "IniParent=Family"));
    assertThat(out.resolve("src/main/java")).doesNotExist();
    assertThat(execute("platform", "new", "Other", "--out", out).expect(2).err())
        .contains("[out-not-empty]");
    assertThat(execute("platform", "new", "a/b", "--out", root.resolve("x")).expect(2).err())
        .contains("[platform-name]");
    Path other = root.resolve("other");
    assertThat(execute("platform", "new", "Toy", "--out", other, "--parent", "toy").expect(2).err())
        .contains("[chain-cycle]");
    assertThat(execute("project", "new", "a b", "--out", other).expect(2).err())
        .contains("[usage]");
  }
}
