package dev.plinth.it.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.Extension;
import dev.plinth.PlinthException;
import dev.plinth.command.CommandSet;
import dev.plinth.deploy.State;
import dev.plinth.hal.PlatformMemory;
import dev.plinth.hal.PlatformTime;
import dev.plinth.internal.log.LogLevels;
import dev.plinth.log.Verbosity;
import dev.plinth.testing.BundleJar;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** The code of each way in which a file, a part or a service cannot be used. */
class RefusalsIT extends HostFixture {
  private static BundleJar library(String name, String exports) {
    return BundleJar.bundle(name).header("Export-Package", exports);
  }

  private static void assertRefuses(String code, ThrowingCallable call) {
    assertThatThrownBy(call)
        .isInstanceOf(PlinthException.class)
        .hasMessageEndingWith("[" + code + "]");
  }

  private String code(String file) {
    host.deployments().rescan();
    return entry(file).orElseThrow().problem().orElseThrow().code();
  }

  @Test
  void anImportThatCannotBeMetSaysWhy() throws IOException {
    drop("one.jar", library("one", "lib;version=1"));
    drop("two.jar", library("two", "lib;version=2"));
    drop("user.jar", library("user", "api;uses:=lib").imports("lib;version=\"[1,2)\""));
    drop("late.jar", library("late", "late").imports("never"));
    drop("a.jar", BundleJar.platform("A").imports("lib;version=3"));
    drop("b.jar", BundleJar.platform("B").imports("late"));
    drop("c.jar", BundleJar.platform("C").imports("api", "lib;version=2"));
    drop("d.jar", BundleJar.platform("D").imports("dev.plinth.internal;status=internal"));
    assertThat(List.of("a.jar", "b.jar", "c.jar", "d.jar"))
        .map(this::code)
        .containsExactly("import-version", "import-waiting", "import-conflict", "bundle-header");
  }

  @Test
  void aFileThatCannotBeTakenInSaysWhy() throws IOException {
    drop("twice.jar", BundleJar.platform("Twice").file("config/datadrivenplatforminfo.ini", ""));
    Files.createSymbolicLink(platforms.resolve("nowhere.jar"), root.resolve("absent"));
    try (RandomAccessFile sparse =
        new RandomAccessFile(platforms.resolve("huge.jar").toFile(), "rw")) {
      sparse.setLength(5L << 30);
    }
    assertThat(List.of("twice.jar", "nowhere.jar", "huge.jar"))
        .map(this::code)
        .containsExactly("descriptor-twice", "bundle-unreadable", "bundle-too-large");
  }

  @Test
  void aPartSaysWhyItCannotBeCalled() throws IOException {
    drop("good.jar", Toys.clock("Good", 1));
    drop("bad.jar", Toys.withClock("Bad", "", "throw new IllegalStateException();"));
    assertRefuses("hal-absent", () -> platform("Good").hal().get(PlatformMemory.class));
    assertRefuses("code-threw", () -> clock("Bad").nanos());
    PlatformTime kept = clock("Good");
    delete("good.jar");
    assertRefuses("platform-removed", kept::nanos);
  }

  @Test
  void aServiceSaysWhyItCannotBeGiven() throws IOException {
    assertRefuses("service-absent", () -> host.engine().service(Runnable.class));
    drop(
        "a.jar",
        BundleJar.bundle("a")
            .declares(CommandSet.class, "a.Plain", "plain")
            .code("package a; public class Plain {}"));
    Extension<CommandSet> plain = host.engine().extensions(CommandSet.class).getFirst();
    assertRefuses("service-type", plain::get);
    delete("a.jar");
    assertRefuses("service-removed", plain::get);
  }

  @Test
  void aLogThatCannotBeWrittenIsReportedOnce() throws IOException {
    Files.writeString(root.resolve("Saved"), "");
    host.engine().logs().writeFiles();
    host.engine().logs().category("LogA").log(Verbosity.Log, "one");
    host.engine().logs().category("LogA").log(Verbosity.Log, "two");
    assertThat(console).singleElement().asString().endsWith("[log-unwritable]");
  }

  /** The extender tells of the failure, and config would wait for the extender. */
  @Test
  void aFailureIsLoggedWithoutAskingForALevel() throws Exception {
    List<String> asked = new CopyOnWriteArrayList<>();
    LogLevels levels =
        (category, _) -> {
          asked.add(category);
          return Optional.empty();
        };
    host.context().registerService(LogLevels.class, levels, null);
    host.engine().logs().writeFiles();
    drop("bad.jar", Toys.withClock("Bad", "", "throw new IllegalStateException();"));
    assertRefuses("code-threw", () -> clock("Bad").nanos());
    await("bad.jar", State.FAILED);
    assertThat(root.resolve("Saved/Logs/Plinth.log")).content().contains("[code-threw]");
    host.engine().logs().category("LogOther").verbosity();
    assertThat(asked).containsExactly("LogOther");
  }
}
