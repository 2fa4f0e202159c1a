package dev.plinth.staging.stage;

import dev.plinth.Engine;
import dev.plinth.Extension;
import dev.plinth.PlinthException;
import dev.plinth.command.Invocation;
import dev.plinth.config.Config;
import dev.plinth.config.ConfigQuery;
import dev.plinth.internal.home.Home;
import dev.plinth.modules.ModulePlan;
import dev.plinth.modules.ModuleRules;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.staging.Stage;
import dev.plinth.staging.StageContributor;
import dev.plinth.staging.output.Content;
import dev.plinth.staging.output.FileSelection;
import dev.plinth.staging.secrets.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The files of a game for one platform.
 *
 * @param rules everything but the files that decides their bytes, as text
 * @param lineage the platform first, then its ancestors and lenders
 * @param javaModules those that the config asks a package to have
 */
public record GameFiles(
    FileSelection selection, String rules, List<PlatformInfo> lineage, List<String> javaModules) {
  /** Chooses them. Nothing is written, and nothing is read but rules and manifests. */
  public static GameFiles choose(
      Invocation invocation, Platform platform, Optional<String> target, Secrets secrets)
      throws IOException, InterruptedException {
    Engine engine = invocation.engine();
    Config config = engine.service(Config.class);
    String name = engine.directories().projectName();
    StageSettings settings =
        StageSettings.of(
            config.view(ConfigQuery.of("Game", platform.name()).with(ConfigQuery.Trait.SHIPPED)),
            name);
    StageFilter filter = new StageFilter(platform, secrets.catalog(), settings);
    FileSelection selection = new FileSelection();

    Bundles bundles = new Bundles(engine, filter, selection);
    ModulePlan plan =
        engine.service(ModuleRules.class).plan(platform.name(), target, bundles.binaries());
    if (!plan.target().included()) {
      throw new PlinthException(
          "stage-target",
          "the target " + plan.target().name() + " is out: " + plan.target().reason(),
          "add the platform to its SupportedPlatforms");
    }
    for (ModulePlan.Entry module : plan.all(ModulePlan.Kind.MODULE)) {
      if (module.reason().equals(ModulePlan.FOREIGN_DEFINE)) {
        throw new PlinthException(
            "module-rules",
            "the module "
                + module.name()
                + " has another platform's define, and would ship wherever that platform is not known",
            "give it SupportedPlatforms, or move its rules to that platform's folder");
      }
    }
    plan.warnings().forEach(selection::warn);
    List<Platform> lineage =
        engine.platforms().all().stream()
            .filter(other -> filter.isOwn(other.name().toString()))
            .toList();
    GameLauncher launcher = new GameLauncher(Home.installed(engine.directories()), lineage);
    launcher.addTo(selection, bundles.add(plan, launcher), name, platform);
    new GameData(filter, selection).add(engine.directories(), plan, bundles.platformFolders);

    filter.requireNoDoubt(selection.files().keySet());
    Stage stage = new Open(platform, plan, invocation, selection, filter);
    for (Extension<StageContributor> contributor : engine.extensions(StageContributor.class)) {
      if (contributor.platform().stream().allMatch(owner -> filter.isOwn(owner.toString()))) {
        contributor.get().contribute(stage);
      }
    }
    return new GameFiles(
        selection,
        filter.fingerprint(),
        Stream.concat(Stream.of(platform), lineage.stream())
            .map(Platform::info)
            .distinct()
            .toList(),
        settings.javaModules());
  }

  private record Open(
      Platform platform,
      ModulePlan modules,
      Invocation invocation,
      FileSelection selection,
      StageFilter filter)
      implements Stage {
    @Override
    public boolean admits(String path) {
      return filter.objection(StageSettings.PROJECT + path, false).isEmpty();
    }

    @Override
    public void add(String path, Path file) {
      selection.add(StageSettings.PROJECT + path, Content.of(file));
    }

    @Override
    public void add(String path, byte[] content) {
      selection.add(StageSettings.PROJECT + path, Content.of(content.clone(), false));
    }
  }
}
