package dev.plinth.launcher.commands;

import dev.plinth.Engine;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.command.Table;
import dev.plinth.config.Config;
import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.State;
import dev.plinth.launcher.dispatch.Trial;
import dev.plinth.launcher.reconcile.Reconciler;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformName;
import dev.plinth.platform.Section;
import dev.plinth.shader.platform.ShaderPlatform;
import dev.plinth.shader.platform.ShaderPlatforms;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code platform info}. */
@CommandLine.Command(
    description = {
      "Show a platform: its descriptor, shader platforms, log category and HAL.",
      "If it can run here, its basic HAL parts are made and read. Exits 1 if it is not active."
    },
    footer = "%nExample:%n  plinth platform info Toy")
final class InfoCommand implements Trial {
  @Parameters(paramLabel = "NAME", description = "Its name or an alias, in any letter case.")
  String name;

  record Part(String part, PlatformName from, Optional<String> reading) {}

  record Info(
      PlatformName name,
      String version,
      State state,
      Optional<Path> file,
      boolean confidential,
      List<PlatformName> iniChain,
      List<String> aliases,
      List<String> groups,
      List<String> flavours,
      List<String> restrictedFolders,
      boolean runsHere,
      boolean host,
      String logCategory,
      List<String> shaderPlatforms,
      List<Part> hal,
      Map<String, List<String>> keys) {}

  @Override
  public Result run(Invocation invocation) throws IOException, InterruptedException {
    Engine engine = invocation.engine();
    List<Deployment> all = Entries.all(engine);
    List<Deployment> files = Entries.named(name, all);
    Optional<Deployment> file =
        files.stream()
            .filter(entry -> entry.state() == State.ACTIVE || entry.lastGood().isPresent())
            .findFirst();
    Map<String, String> readings = file.map(entry -> Probe.of(engine, entry, all)).orElse(Map.of());
    Optional<Platform> platform =
        engine
            .platforms()
            .find(file.map(Deployment::name).orElse(name))
            .filter(Platform::isPresent);
    if (platform.isPresent() && (file.isPresent() || files.isEmpty())) {
      Info info = describe(engine, platform.get(), file.map(Deployment::file), readings);
      return Result.of(info, () -> text(info));
    }
    if (files.isEmpty()) {
      invocation.err().println(Entries.absent(name, all).problem());
      return Result.done().answering(false);
    }
    List<Deployment> now =
        file.isPresent() ? Entries.named(name, engine.service(Reconciler.class).settled()) : files;
    Row row = Row.of(now.isEmpty() ? files.getFirst() : now.getFirst());
    return Result.of(row, row::sentence).answering(row.state() == State.ACTIVE);
  }

  private static Info describe(
      Engine engine, Platform platform, Optional<Path> file, Map<String, String> readings) {
    return new Info(
        platform.name(),
        platform.version(),
        State.ACTIVE,
        file,
        platform.isConfidential(),
        platform.iniChain(),
        platform.info().aliases(),
        platform.info().groups(),
        platform.info().flavours().stream().map(Section::name).toList(),
        platform.info().additionalRestrictedFolders(),
        platform.canRunHere(),
        engine.platforms().host().equals(Optional.of(platform)),
        platform.log().name(),
        engine.service(ShaderPlatforms.class).of(platform.name()).stream()
            .map(ShaderPlatform::name)
            .toList(),
        platform.hal().parts().entrySet().stream()
            .map(
                part ->
                    new Part(
                        part.getKey(),
                        part.getValue(),
                        Optional.ofNullable(readings.get(part.getKey()))))
            .toList(),
        engine.service(Config.class).resolve(platform.info()).main().entries());
  }

  private static String text(Info info) {
    Table table = new Table();
    table.row(
        "Platform", info.name + " " + info.version + (info.confidential ? " (confidential)" : ""));
    info.file.ifPresent(file -> table.row("File", file));
    table.row("Config chain", join(info.iniChain, " > "));
    rowIfAny(table, "Aliases", info.aliases);
    rowIfAny(table, "Groups", info.groups);
    rowIfAny(table, "Flavours", info.flavours);
    rowIfAny(table, "Restricted folders", info.restrictedFolders);
    table.row(
        "Runs here",
        info.host
            ? "yes, and hosts by default"
            : info.runsHere && !info.hal.isEmpty() ? "yes, when named" : "no, it is a target");
    table.row("Log category", info.logCategory);
    rowIfAny(table, "Shader platforms", info.shaderPlatforms);
    for (Part part : info.hal) {
      String lender = part.from.equals(info.name) ? "" : " (from " + part.from + ")";
      table.row("HAL " + part.part, part.reading.orElse("present") + lender);
    }
    String label = "Descriptor";
    for (Map.Entry<String, List<String>> key : info.keys.entrySet()) {
      table.row(label, key.getKey() + "=" + join(key.getValue(), ", "));
      label = "";
    }
    return table.toString();
  }

  private static void rowIfAny(Table table, String label, List<String> values) {
    if (!values.isEmpty()) {
      table.row(label, join(values, ", "));
    }
  }

  private static String join(Collection<?> values, String between) {
    return values.stream().map(Object::toString).collect(Collectors.joining(between));
  }
}
