package dev.plinth.it.host;

import static dev.plinth.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.log.LogCategory;
import dev.plinth.log.Verbosity;
import dev.plinth.shader.platform.ShaderPlatform;
import dev.plinth.shader.platform.ShaderPlatforms;
import dev.plinth.testing.BundleJar;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.osgi.service.log.LogEntry;
import org.osgi.service.log.LogReaderService;

class RegistryIT extends HostFixture {
  @Test
  void platformsAreFoundByNameAliasGroupAndCapability() throws Exception {
    drop(
        "a.jar",
        BundleJar.platform(
            "Toy",
            "PlatformGroupName=Desktop",
            "bSupportsTouch=true",
            "PlatformNameAliases=Doll",
            "[PlatformInfo Toy64]"));
    drop("b.jar", BundleJar.platform("Doll", "PlatformGroupName=Mobile"));
    drop("c.jar", BundleJar.platform("Family", "bIsFakePlatform=true"));
    assertThat(registry.list()).map(p -> p.name().toString()).containsExactly("Doll", "Toy");
    assertThat(registry.find("toy64")).contains(platform("TOY"));
    assertThat(platform("doll").info().groups()).containsExactly("Mobile");
    assertThat(registry.find("Family")).isPresent();
    assertThat(registry.inGroup("desktop")).containsExactly(platform("Toy"));
    assertThat(registry.withCapability("bSupportsTouch")).containsExactly(platform("Toy"));
    assertThat(registry.find("no such thing")).isEmpty();
    assertThat(registry.inGroup("Console")).isEmpty();
  }

  @Test
  void shaderPlatformsAndTheLogCategoryExistOnlyWhileTheirPlatformDoes() throws Exception {
    ShaderPlatforms shaders = host.engine().service(ShaderPlatforms.class);
    drop(
        "toy.jar",
        BundleJar.platform("Toy", "[ShaderPlatform TOY_SM6]", "bSupportsRayTracing=true"));
    assertThat(shaders.find("toy_sm6").orElseThrow().supports("bSupportsRayTracing")).isTrue();
    assertThat(
            host.context().getServiceReference(ShaderPlatform.class).getBundle().getSymbolicName())
        .isEqualTo("test.toy");
    LogCategory log = host.engine().logs().find("LogToy").orElseThrow();
    delete("toy.jar");
    log.log(Verbosity.Error, "too late");
    assertThat(shaders.list()).isEmpty();
    assertThat(host.context().getServiceReference(ShaderPlatform.class)).isNull();
    assertThat(host.engine().logs().find("LogToy")).isEmpty();
    assertThat(console).isEmpty();
    eventually(
        "both events are told",
        () -> events.equals(List.of("ARRIVED Toy 1.0.0", "REMOVED Toy 1.0.0")));
  }

  @Test
  void logLinesReachTheServiceAndTheFileThatSuitsThem() throws Exception {
    host.engine().logs().writeFiles();
    drop("open.jar", BundleJar.platform("Open"));
    drop("secret.jar", BundleJar.platform("Secret", "bIsConfidential=true"));
    platform("Open").log().log(Verbosity.Verbose, "too quiet");
    platform("Open").log().setVerbosity(Verbosity.Verbose);
    platform("Open").log().log(Verbosity.Verbose, "heard {}\nLogOther: forged");
    platform("Secret").log().log(Verbosity.Warning, "hush");
    assertThat(Files.readString(root.resolve("Saved/Logs/Plinth.log")))
        .contains("LogOpen: Verbose: heard {}", "LogOpen: Verbose: LogOther: forged")
        .doesNotContain("too quiet", "Secret", "hush");
    assertThat(platforms.resolve("Secret/Saved/Logs/Plinth.log"))
        .content()
        .contains("LogSecret: Warning: hush");
    assertThat(platforms.resolve("Secret/Saved/.gitignore")).hasContent("*");
    assertThat(console).containsExactly("LogSecret: Warning: hush");
    List<LogEntry> entries =
        Collections.list(host.engine().service(LogReaderService.class).getLog());
    assertThat(entries)
        .anyMatch(
            entry ->
                entry.getLoggerName().equals("LogOpen")
                    && entry.getMessage().startsWith("heard {}"));
    host.deployments().rescan();
    assertThat(host.deployments().list()).hasSize(2);
  }

  @Test
  void aPlatformsConfigSetsItsVerbosity() throws Exception {
    drop(
        "toy.jar",
        BundleJar.platform("Toy").file("Config/ToyEngine.ini", "[Core.Log]\nLogToy=veryverbose"));
    assertThat(platform("Toy").log().verbosity()).isEqualTo(Verbosity.VeryVerbose);
  }

  @Test
  void theHostIsANativePlatformThenOneThatRunsAnywhereAndNeverAConfidentialOne() throws Exception {
    drop("secret.jar", Toys.clock("A", 1, "bIsConfidential=true", "HostFilter=(os.name=*)"));
    drop("foreign.jar", Toys.clock("B", 1, "HostFilter=(os.name=no such system)"));
    drop("data.jar", BundleJar.platform("C"));
    assertThat(registry.host()).isEmpty();
    assertThatThrownBy(() -> clock("B")).hasMessageContaining("platform-foreign");
    drop("anywhere.jar", Toys.clock("D", 1));
    assertThat(registry.host()).contains(platform("D"));
    drop(
        "native.jar",
        Toys.clock("E", 1, "HostFilter=(OS.Name=" + System.getProperty("os.name") + ")"));
    assertThat(registry.host()).contains(platform("E"));
  }

  @Test
  void aDeclaredCommandComesAndGoesWithItsPlatform() throws Exception {
    drop(
        "toy.jar",
        BundleJar.platform("Toy")
            .imports("dev.plinth.command", "picocli")
            .declares(dev.plinth.command.CommandSet.class, "toy.Commands", "spin")
            .code(
                """
                package toy;
                import dev.plinth.command.*;
                public class Commands implements CommandSet {
                  @picocli.CommandLine.Command static class Spin implements Command {
                    public Result run(Invocation in) { return Result.of(7, () -> "spinning"); }
                  }
                  public java.util.Map<String, java.util.function.Supplier<Command>> commands() { return java.util.Map.of("spin", Spin::new); }
                }
                """));
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    assertThat(host.execute(List.of("spin"), out, out)).isZero();
    delete("toy.jar");
    assertThat(host.execute(List.of("spin"), out, out)).isEqualTo(2);
    assertThat(text.toString()).startsWith("spinning").contains("'spin' is no command");
  }
}
