package dev.plinth.it.porting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.internal.HeaderClause;
import dev.plinth.it.host.Toys;
import dev.plinth.testing.BundleJar;
import dev.plinth.testing.Checkout;
import dev.plinth.testing.Git;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.jar.JarFile;
import javax.imageio.ImageIO;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Uses each feature in a stock Felix and in Equinox, with the jars that the manual lists for it.
 */
@ParameterizedClass
@ValueSource(strings = {"plinth/lib/org.apache.felix.framework.jar", "equinox.jar"})
class ContainerIT {
  private final Path root;
  private final Container container;

  ContainerIT(String framework, @TempDir Path root) {
    this.root = root;
    container = new Container(framework, root);
  }

  private List<Path> toy(BundleJar platform) throws Exception {
    return List.of(platform.writeTo(root.resolve("toy.jar")));
  }

  private void write(String path, String text) throws Exception {
    Files.createDirectories(root.resolve(path).getParent());
    Files.writeString(root.resolve(path), text);
  }

  @Test
  void aPlatformComesAndGoes() throws Exception {
    String use =
        """
        var time = engine.platforms().require("Toy").hal().get(dev.plinth.hal.PlatformTime.class);
        System.out.println("clock " + time.nanos());
        var services = context.getAllServiceReferences(null, "(plinth.platform=Toy)");
        System.out.println("services " + services.length);
        services[0].getBundle().uninstall();
        try { while (time.nanos() == 42) { Thread.sleep(1); } } catch (PlinthException e) { System.out.println(e.getMessage()); }
        """;
    assertThat(container.run("kernel", toy(Toys.clock("Toy", 42)), use).out())
        .startsWith("clock 42\nservices 3\nToy was removed");
  }

  @Test
  void configIsRead() throws Exception {
    List<Path> toy = toy(BundleJar.platform("Toy").file("Config/ToyGame.ini", "[S]\nK=mine"));
    String get = "run(\"config get\", \"Game\", \"S\", \"K\", \"--platform=Toy\");";
    assertThat(container.run("config", toy, get).out()).isEqualTo("mine\nconfig get exits 0\n");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aGameDrawsInAnOffscreenWindowOfSdl() throws Exception {
    write("Config/DefaultGame.ini", "[Plinth.Window]\nWidth=300\nHeight=20");
    List<Path> more =
        List.of(
            Checkout.installation().resolve("Platforms/plinth-platform-linux.jar"),
            Checkout.installation().resolve("Samples/Gradient/Binaries/sample-gradient.jar"));
    String play =
        """
        run("run", "--game=Gradient", "--frames=3", "--screenshot=F.png");
        System.out.println(Files.readString(Path.of("/proc/self/maps")));
        """;
    assertThat(container.run("game", more, play).out()).contains("3 frames on Linux", "libSDL3.so");
    assertThat(ImageIO.read(root.resolve("F.png").toFile()).getRGB(255, 7)).isEqualTo(0xFF000702);
  }

  @Test
  void theAuditReadsACompressedArchiveAndGitHistory() throws Exception {
    Path text = Files.writeString(root.resolve("notes.txt"), "made for Quorvex");
    try (OutputStream file = Files.newOutputStream(root.resolve("out.tar.xz"));
        var tar = new TarArchiveOutputStream(new XZCompressorOutputStream(file))) {
      tar.putArchiveEntry(new TarArchiveEntry(text, "notes.txt"));
      Files.copy(text, tar);
      tar.closeArchiveEntry();
    }
    Git git = Git.init(Files.createDirectory(root.resolve("history")));
    write("history/plain.txt", "nothing");
    git.commit("Port to Quorvex");
    String audit =
        """
        context.registerService(dev.plinth.paths.Scratch.class, new dev.plinth.paths.Scratch() {
          public Path folder() { return Path.of("storage"); }
          public void adopt(Path temporary) {}
        }, null);
        run("audit", "out.tar.xz");
        run("audit", "history");
        """;
    List<Path> secret = toy(BundleJar.platform("Quorvex", "bIsConfidential=true"));
    assertThat(container.run("staging", secret, audit).out())
        .containsSubsequence("out.tar.xz", "notes.txt", "audit exits 1", "commit", "audit exits 1");
  }

  @Test
  void aShaderIsCompiledAndTranslated() throws Exception {
    write(
        "Shaders/Red.frag",
        "#version 450\nlayout(location = 0) out vec4 pixel;\nvoid main() { pixel = vec4(1); }\n");
    BundleJar toy =
        BundleJar.platform(
            "Toy", "[ShaderPlatform TOY_SM5]", "Language=Metal", "MaxFeatureLevel=SM5");
    String compile = "run(\"shader compile\", \"--platform=Toy\", \"--out=out\");";
    assertThat(container.run("shaders", toy(toy), compile).out()).endsWith("compile exits 0\n");
    try (var files = Files.walk(root.resolve("out"))) {
      assertThat(files.filter(file -> file.toString().endsWith(".metal")))
          .singleElement()
          .satisfies(file -> assertThat(file).content().contains("metal_stdlib"));
    }
  }

  @Test
  void theToolsAnswer() throws Exception {
    String use =
        """
        run("project new", "Catch", "--out=catch");
        System.out.println(engine.findService(dev.plinth.blueprint.Blueprints.class).isPresent());
        """;
    assertThat(container.run("tools", List.of(), use).out()).endsWith("new exits 0\ntrue\n");
    assertThat(root.resolve("catch/pom.xml")).isNotEmptyFile();
  }

  @Test
  void theManualListsWhatBndResolves() throws Exception {
    Set<String> listed = new HashSet<>();
    for (String row : List.of("game", "shaders", "tools")) {
      for (Path file : Container.jarsOf(row)) {
        try (JarFile jar = new JarFile(file.toFile())) {
          String name = jar.getManifest().getMainAttributes().getValue("Bundle-SymbolicName");
          listed.add(HeaderClause.parse(name).getFirst().name());
        }
      }
    }
    Properties resolved = new Properties();
    try (var in =
        Files.newInputStream(Checkout.installation().resolveSibling("container.bndrun"))) {
      resolved.load(in);
    }
    assertThat(HeaderClause.parse(resolved.getProperty("-runbundles").replace('\'', '"')))
        .map(HeaderClause::name)
        .containsExactlyInAnyOrderElementsOf(listed);
  }
}
