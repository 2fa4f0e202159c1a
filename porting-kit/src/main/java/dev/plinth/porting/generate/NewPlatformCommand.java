package dev.plinth.porting.generate;

import dev.plinth.PlinthException;
import dev.plinth.command.Command;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.internal.home.Home;
import dev.plinth.platform.Descriptor;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformName;
import dev.plinth.platform.PlatformRegistry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code platform new}. */
@CommandLine.Command(
    description = {
      "Write a Maven project for a new platform, which builds and runs unedited.",
      "The platform is confidential unless --public is given."
    },
    footer =
        "%nExample:%n  plinth platform new Toy --out toy && mvn -f toy package && plinth platform add toy/target/toy.jar")
public final class NewPlatformCommand implements Command {
  private static final List<String> PARTS = List.of("Time", "Memory", "Process", "Machine", "File");

  @Parameters(paramLabel = "NAME", description = "Up to 64 letters and digits, the first a letter.")
  String name;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "A new or empty folder.")
  Path out;

  @Option(
      names = "--parent",
      paramLabel = "P",
      description = "The platform whose config it inherits.")
  @Nullable String parent;

  @Option(names = "--public", description = "Do not mark it confidential.")
  boolean open;

  @Option(
      names = "--data-only",
      description = "Write no HAL: a target with a descriptor and config.")
  boolean dataOnly;

  record Made(PlatformName name, Path jar, List<Path> files) {}

  @Override
  public Result run(Invocation invocation) throws IOException {
    PlatformName platform = PlatformName.of(name);
    PlatformRegistry registry = invocation.engine().platforms();
    Optional<Platform> present = Optional.ofNullable(parent).flatMap(registry::find);
    Optional<PlatformName> iniParent =
        present.map(Platform::name).or(() -> Optional.ofNullable(parent).map(PlatformName::of));
    if (iniParent.equals(Optional.of(platform))) {
      throw new PlinthException("chain-cycle", name + " cannot be its own parent", "name another");
    }
    if (open && present.filter(Platform::isConfidential).isPresent()) {
      throw new PlinthException(
          "usage", "a child of a confidential platform is confidential", "leave --public out");
    }
    if (iniParent.isPresent() && present.isEmpty()) {
      invocation.warn(parent + " is not active here, so it is only a name for config files");
    }
    Optional<PlatformName> lender =
        dataOnly ? Optional.empty() : lender(registry, present, platform);
    Scaffold scaffold =
        new Scaffold(name, "port", Home.installed(invocation.engine().directories()))
            .with("BUNDLE", "Plinth-Platform: @NAME@")
            .with("JAR_FOLDER", "target")
            .with("TRY", dataOnly ? "platform info" : "run --platform")
            .with("CONFIDENTIAL", Boolean.toString(!open))
            .with("GUID", UUID.randomUUID().toString().replace("-", "").toUpperCase(Locale.ROOT))
            .with("PARENT", iniParent.map(p -> "IniParent=" + p).orElse(";IniParent=Other"))
            .with("BORROW", lender.map(p -> "BorrowHalFrom=" + p).orElse(";BorrowHalFrom=Other"))
            .file("README.md", "platform/README.md")
            .file("src/main/resources/" + Descriptor.PATH, "platform/DataDrivenPlatformInfo.ini")
            .file("src/main/resources/Config/@NAME@Game.ini", "platform/Game.ini")
            .file("src/test/java/@PACKAGE@/@NAME@Test.java", "platform/Test.java");
    for (String part : dataOnly ? List.<String>of() : PARTS) {
      scaffold.file(
          "src/main/java/@PACKAGE@/@NAME@Platform" + part + ".java", "platform/" + part + ".java");
    }
    Path jar = out.resolve("target").resolve(name.toLowerCase(Locale.ROOT) + ".jar");
    return Result.of(
        new Made(platform, jar.toAbsolutePath().normalize(), scaffold.writeTo(out)),
        () ->
            "Wrote the %s platform %s to %s. Run 'mvn package' there, then 'plinth platform add' on %s"
                .formatted(open ? "public" : "confidential", name, out, jar));
  }

  /**
   * The parent if its HAL runs here, or else a public platform that runs anywhere, or else the
   * host.
   */
  private static Optional<PlatformName> lender(
      PlatformRegistry registry, Optional<Platform> parent, PlatformName self) {
    return parent
        .filter(NewPlatformCommand::canLend)
        .or(
            () ->
                registry.list().stream()
                    .filter(
                        p ->
                            !p.isConfidential()
                                && p.info().hostFilter().isEmpty()
                                && p.info().borrowsHalFrom().isEmpty())
                    .filter(NewPlatformCommand::canLend)
                    .findFirst())
        .or(registry::host)
        .map(Platform::name)
        .filter(name -> !name.equals(self));
  }

  private static boolean canLend(Platform platform) {
    return platform.canRunHere() && !platform.hal().parts().isEmpty();
  }
}
