package dev.plinth.it.host;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.State;
import dev.plinth.host.Host;
import dev.plinth.platform.Descriptor;
import dev.plinth.platform.PlatformFiles;
import dev.plinth.testing.BundleJar;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class FolderPlatformIT extends HostFixture {
  private static final String MAIN = "[DataDrivenPlatformInfo]\n";

  @Test
  void aFolderIsTheSamePlatformAndItsBulkIsNeverCopied() throws Exception {
    write("Toy/Content/huge.pak", "content");
    write("Toy/config/ToyEngine.ini", "[S]");
    write("Toy/config/datadrivenplatforminfo.ini", MAIN + "Mark=a");
    await("Toy", State.ACTIVE);
    write("Toy/config/datadrivenplatforminfo.ini", MAIN + "Mark=b");
    eventually(
        "the edit serves", () -> platform("toy").info().main().text("Mark").orElse("").equals("b"));
    PlatformFiles files = platform("Toy").files();
    assertThat(files.list("Config"))
        .containsExactly("config/ToyEngine.ini", "config/datadrivenplatforminfo.ini");
    assertThat(files.list("Content")).isEmpty();
    assertThat(Path.of(files.describe("config/ToyEngine.ini"))).hasContent("[S]");
  }

  @Test
  void bundlesInsideAFolderComeAndGoWithIt() throws Exception {
    Toys.clock("Toy", 5)
        .without("Plinth-Platform")
        .without(Descriptor.PATH)
        .writeTo(platforms.resolve("Toy/Binaries/code.jar"));
    new BundleJar().file("a", "b").writeTo(platforms.resolve("Toy/Extras/plain-sdk.jar"));
    assertThat(await("Toy/Binaries/code.jar", State.WAITING).reason()).contains("comes with Toy");
    write("Toy/" + Descriptor.PATH, MAIN);
    await("Toy/Binaries/code.jar", State.ACTIVE);
    assertThat(clock("Toy").nanos()).isEqualTo(5);
    assertThat(host.deployments().list()).hasSize(2);
    Files.move(platforms.resolve("Toy"), root.resolve("Away"));
    eventually("both leave", () -> host.deployments().list().isEmpty());
    assertThat(host.context().getBundles())
        .noneMatch(bundle -> bundle.getSymbolicName().endsWith(".toy"));
  }

  @Test
  void aFolderWithoutADescriptorIsRejectedUnlessItOnlyServesAJar() throws Exception {
    write("Quiet/Saved/Logs/a.log", "");
    write("Toy/Config/ToyEngine.ini", "[S]");
    assertThat(await("Toy", State.REJECTED).problem().orElseThrow().code())
        .isEqualTo("descriptor-absent");
    drop("toy.jar", BundleJar.platform("Toy"));
    assertThat(host.deployments().list()).map(Deployment::state).containsExactly(State.ACTIVE);
  }

  @Test
  void anUnrealInstallationAndItsProjectGiveDescriptorsToo() throws Exception {
    write(
        "../Engine/Config/Old/DataDrivenPlatformInfo.ini",
        MAIN + "IniParent=Family\nA=engine\nB=engine");
    write("../Engine/Config/Layouts/Default.ini", "[S]");
    write("../Engine/Platforms/New/" + Descriptor.PATH, MAIN + "A=engine");
    write("../Game/Config/Old/OldEngine.ini", "[S]");
    write("../Game/Platforms/Old/" + Descriptor.PATH, MAIN + "IniParent=\nB=project");
    write("../Game/Platforms/New/" + Descriptor.PATH, MAIN + "A=ignored without Config/New");
    write("../Game/Platforms/Own/" + Descriptor.PATH, MAIN);
    try (Host other =
        Host.builder()
            .root(root)
            .project(root.resolve("Game"))
            .property("plinth.ddpi", "Own:A=typed")
            .start()) {
      var found = other.engine().platforms();
      assertThat(found.list())
          .map(p -> p.name() + " " + p.info().main().text("A").orElse(""))
          .containsExactly("New engine", "Old engine", "Own typed");
      assertThat(found.require("Old").info().main().text("B")).contains("project");
      assertThat(found.require("Old").iniChain()).hasSize(1);
    }
  }
}
