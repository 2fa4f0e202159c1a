package dev.plinth.it.host;

import static dev.plinth.testing.Eventually.eventually;
import static dev.plinth.testing.Eventually.isCollected;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.deploy.State;
import dev.plinth.hal.PlatformFile;
import dev.plinth.hal.PlatformTime;
import dev.plinth.platform.Descriptor;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformRemovedException;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Launcher;
import dev.plinth.testing.Sources;
import java.lang.ref.Cleaner;
import java.lang.ref.WeakReference;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bundles as builds and people really make them. */
class RealBundlesIT extends HostFixture {
  private static final String CLOCK =
      """
      package toy;
      public class ToyPlatformTime implements dev.plinth.hal.PlatformTime {
        public long nanos() { return 7; }
        public java.time.Instant now() { return null; }
        public void sleep(long nanos) {}
      }""";
  private static final String FOUND =
      "java.util.ServiceLoader.load(Runnable.class).stream().count()";
  private static final String FOREIGN = "lib/x.dll; osname=NoSuchSystem; processor=x86-64";

  @ParameterizedTest
  @ValueSource(strings = {".,parts.jar", "classes", "classes/"})
  void aPartIsFoundAnywhereOnTheBundlesClassPath(String classPath) throws Exception {
    drop("lender.jar", Toys.clock("Lender", 1));
    BundleJar toy =
        BundleJar.platform("Toy", "BorrowHalFrom=Lender")
            .imports("dev.plinth.hal")
            .header("Bundle-ClassPath", classPath);
    if (classPath.endsWith(".jar")) {
      toy.file("parts.jar", new BundleJar().code(CLOCK).bytes());
    } else {
      Sources.compile(CLOCK).forEach((path, bytes) -> toy.file("classes/" + path, bytes));
    }
    drop("toy.jar", toy);

    assertThat(clock("Toy").nanos()).isEqualTo(7);
    assertThat(run("platform", "verify", platforms.resolve("toy.jar")).expect(0).out())
        .contains("HAL parts: Time");
  }

  @Test
  void verifyNamesAnEntryOfTheClassPathThatIsNotThere() throws Exception {
    drop("toy.jar", Toys.clock("Toy", 1).header("Bundle-ClassPath", ".,lib/gone.jar"));

    assertThat(run("platform", "verify", platforms.resolve("toy.jar")).expect(1).out())
        .contains("lib/gone.jar", "[linkage]");
  }

  @Test
  void aPlatformsCodeFindsItsOwnServicesAndAThreadThatInheritedItsLoaderPinsNothing()
      throws Exception {
    String say = "context.log().log(dev.plinth.log.Verbosity.Warning, \"%s \" + " + FOUND + ");";
    String constructor =
        say.formatted("constructor")
            + "context.startThread(\"worker\", () -> { "
            + say.formatted("thread")
            + " }).join();"
            + "context.onRemoval(() -> { "
            + say.formatted("removal")
            + " });"
            + "System.getProperties().put(\"toy.timer\", new java.util.Timer(true));";
    drop(
        "toy.jar",
        Toys.withClock("Toy", constructor, "return " + FOUND + ";")
            .code("package toy; public class Job implements Runnable { public void run() {} }")
            .file("META-INF/services/java.lang.Runnable", "toy.Job"));
    WeakReference<ClassLoader> loader = loaderOf("test.toy");
    ClassLoader mine = Thread.currentThread().getContextClassLoader();
    PlatformTime kept = clock("Toy");

    assertThat(kept.nanos()).isEqualTo(1);
    assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(mine);
    delete("toy.jar");
    boolean collected = isCollected(loader);
    ((java.util.Timer) System.getProperties().remove("toy.timer")).cancel();

    assertThat(console)
        .containsExactly(
            "LogToy: Warning: constructor 1",
            "LogToy: Warning: thread 1",
            "LogToy: Warning: removal 1");
    assertThat(collected).isTrue();
    assertThatThrownBy(kept::nanos).isInstanceOf(PlatformRemovedException.class);
  }

  @Test
  void aCleanersThreadMayCallAPart() throws Exception {
    drop("toy.jar", Toys.clock("Toy", 5));
    CompletableFuture<Long> reading = new CompletableFuture<>();
    PlatformTime clock = clock("Toy");
    Cleaner.create()
        .register(new Object(), () -> reading.completeAsync(clock::nanos, Runnable::run));

    eventually(
        "the cleaner runs",
        () -> {
          System.gc();
          return reading.isDone();
        });

    assertThat(reading).isCompletedWithValue(5L);
  }

  @Test
  void nativeCodeForAnotherSystemMakesATargetUnlessItIsOptional() throws Exception {
    drop(
        "own.jar", Toys.clock("Own", 1).header("Bundle-NativeCode", FOREIGN).file("lib/x.dll", ""));
    drop(
        "optional.jar",
        Toys.clock("Optional", 1)
            .header("Bundle-NativeCode", FOREIGN + ", *")
            .file("lib/x.dll", ""));
    drop(
        "sdk.jar",
        BundleJar.bundle("sdk")
            .header("Export-Package", "sdk")
            .header("Bundle-NativeCode", FOREIGN)
            .file("lib/x.dll", ""));
    drop("user.jar", Toys.clock("User", 1).imports("sdk"));
    drop("child.jar", BundleJar.platform("Child", "BorrowHalFrom=Own"));

    assertThat(host.deployments().list())
        .hasSize(5)
        .allMatch(entry -> entry.state() == State.ACTIVE);
    assertThat(registry.list())
        .filteredOn(Platform::canRunHere)
        .containsExactly(platform("Optional"));
    assertThatThrownBy(() -> clock("Own")).hasMessageContaining("[platform-foreign]");
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, false, LF",
    "UTF-8, false, LFLF",
    "UTF-8, false, CRLF",
    "UTF-8, true, CRLF",
    "UTF-16LE, true, CRLF"
  })
  void aManifestAsAnEditorSavesItLosesNoHeader(String charset, boolean marked, String lineEnd)
      throws Exception {
    String manifest =
        (marked ? "\uFEFF" : "")
            + String.join(
                lineEnd.replace("CR", "\r").replace("LF", "\n"),
                "Bundle-ManifestVersion: 2",
                "Bundle-SymbolicName: toy",
                "Bundle-Version: 1.0.0",
                "Plinth-Platform: Toy",
                "Import-Package: dev.plinth.hal");
    Map<String, byte[]> files = new HashMap<>(Sources.compile(CLOCK));
    files.put(JarFile.MANIFEST_NAME, manifest.getBytes(Charset.forName(charset)));
    files.put(Descriptor.PATH, "[DataDrivenPlatformInfo]\n".getBytes(UTF_8));
    Path jar = root.resolve("toy.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    }

    run("platform", "verify", jar).expect(0);
    run("platform", "add", jar).expect(0);

    assertThat(clock("Toy").nanos()).isEqualTo(7);
    assertThat(platforms.resolve("toy.jar")).hasSameBinaryContentAs(jar);
  }

  @Test
  void aPlainJarsRejectionSaysHowToUseIt() throws Exception {
    assertThat(drop("slf4j-api.jar", new BundleJar().file("a.txt", "")).reason())
        .contains("plain jar", "dependency", "pom.xml");
  }

  @Test
  void aNullArgumentIsTheCallersMistakeAndANullOfThePlatformsOwnIsNot() throws Exception {
    drop(
        "toy.jar",
        Toys.withClock("Toy", "", "return ((String) null).length();")
            .code(
                "package toy; public class ToyPlatformFile extends dev.plinth.hal.FolderStorage { public ToyPlatformFile(dev.plinth.hal.PlatformContext c) { super(c); } }"));
    PlatformFile files = platform("Toy").hal().get(PlatformFile.class);

    assertThatThrownBy(() -> files.exists(null))
        .isInstanceOf(NullPointerException.class)
        .hasMessage("PlatformFile.exists was given null");
    assertThatThrownBy(() -> files.write("a", null)).isInstanceOf(NullPointerException.class);
    assertThat(files.list()).isEmpty();
    assertThatThrownBy(clock("Toy")::nanos).isInstanceOf(PlatformRemovedException.class);
    assertThat(console.getLast())
        .contains("NullPointerException", "at toy.Toy.ToyPlatformTime.nanos(");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Platforms/Toy/Config/DataDrivenPlatformInfo.ini",
        "Config/Toy/DataDrivenPlatformInfo.ini",
        "Config/DefaultEngine.ini",
        "Config/DefaultGame.ini",
        "Engine/Config/BaseEngine.ini",
        "Config/DefaultModules.ini",
        "Game.uproject",
        "Config",
        "Plugins",
        "Engine/Platforms",
        "Plugins/P/P.uplugin",
        "Platforms/toy.jar",
        "Binaries/game.jar",
        "Platforms/Toy/META-INF/MANIFEST.MF"
      })
  @org.junit.jupiter.api.Timeout(
      value = 120,
      threadMode = org.junit.jupiter.api.Timeout.ThreadMode.SEPARATE_THREAD)
  void aPipeInAFilesPlaceHangsNothing(String path) throws Exception {
    Files.createDirectories(root.resolve(path).getParent());
    Launcher.of("mkfifo", root.resolve(path)).run().expect(0);
    drop("good.jar", BundleJar.platform("Good"));

    assertThat(run("platform", "list").expect(0).out()).containsPattern("Good .* active");
    for (String command :
        List.of(
            "log list",
            "config dump Engine --platform Good",
            "config lint",
            "config matrix",
            "modules --platform Good",
            "platform diag")) {
      assertThat(run((Object[]) command.split(" ")).err()).doesNotContain("[internal]");
    }
  }
}
