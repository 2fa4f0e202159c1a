package dev.plinth.staging.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.Problem;
import dev.plinth.command.Json;
import dev.plinth.internal.Folders;
import dev.plinth.internal.json.ProjectFile;
import dev.plinth.modules.ModulePlan;
import dev.plinth.paths.Directories;
import dev.plinth.staging.output.Content;
import dev.plinth.staging.output.FileSelection;
import dev.plinth.staging.search.Slashed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Adds the config and the content of the engine, the project, its plugins and the platforms. */
record GameData(StageFilter filter, FileSelection selection) {
  private static final String ENGINE = "Engine/";
  private static final List<String> DATA = List.of("Config", "Content");

  void add(Directories directories, ModulePlan plan, List<Path> platformFolders)
      throws IOException {
    Path engine = directories.engine();
    Path project = directories.project();
    folder(engine, ENGINE, engine);
    folder(project, StageSettings.PROJECT, project);
    for (Path platform : platformFolders) {
      parts(
          platform,
          "Platforms/" + Folders.name(platform) + "/",
          platform,
          List.of("Config", "Content", "Shaders", "META-INF"));
    }
    for (ModulePlan.Entry plugin : plan.all(ModulePlan.Kind.PLUGIN)) {
      if (plugin.included() && plugin.file().isPresent()) {
        plugin(directories, plugin.file().get());
      }
    }
    // These two choose the table of config layers. The project's lists of platforms stay behind.
    if (Files.exists(engine.resolve("Build/Build.version"))) {
      selection.add(
          ENGINE + "Build/Build.version", Content.of(engine.resolve("Build/Build.version")));
    }
    Optional<Path> descriptor = directories.projectFile();
    if (descriptor.isPresent()) {
      String version = ProjectFile.read(descriptor.get()).text("EngineAssociation").orElse("");
      json(
          StageSettings.PROJECT + Folders.name(descriptor.get()),
          Map.of("EngineAssociation", version));
    }
  }

  /**
   * One from a folder that the project names goes to its {@code Plugins/}, where the game looks.
   */
  private void plugin(Directories directories, Path descriptor) throws IOException {
    if (isInUsualPlace(directories.engine(), descriptor)) {
      plugin(directories.engine(), ENGINE, descriptor);
    } else if (isInUsualPlace(directories.project(), descriptor)) {
      plugin(directories.project(), StageSettings.PROJECT, descriptor);
    } else if (isInUsualPlace(directories.root(), descriptor)) {
      plugin(directories.root(), "", descriptor);
    } else {
      Path folder = descriptor.resolveSibling("");
      Path project = directories.project();
      Path from =
          Objects.equals(project.getRoot(), folder.getRoot()) ? project.relativize(folder) : folder;
      String path = StageSettings.PROJECT + Slashed.of(from).replace("../", "");
      Optional<String> objection = filter.objection(path, true);
      if (objection.isPresent()) {
        selection.omit(path, objection.get());
      } else {
        plugin(folder.resolveSibling(""), StageSettings.PROJECT + "Plugins/", descriptor);
      }
    }
  }

  private static boolean isInUsualPlace(Path top, Path descriptor) {
    return descriptor.startsWith(top)
        && top.relativize(descriptor).getName(0).toString().matches("(?i)Plugins|Mods|Platforms");
  }

  private void plugin(Path top, String prefix, Path descriptor) throws IOException {
    String path = prefix + Slashed.of(top.relativize(descriptor));
    if (!selection.gather(top, descriptor, judge(prefix)).isEmpty()) {
      json(path, Map.of("EnabledByDefault", true));
      folder(top, prefix, descriptor.resolve("..").normalize());
    }
  }

  /** A folder's own data, and that of the platform's folders in it. */
  private void folder(Path top, String prefix, Path folder) throws IOException {
    parts(top, prefix, folder, DATA);
    Optional<Path> platforms = Folders.find(folder, "Platforms");
    for (Path platform : platforms.isPresent() ? Folders.list(platforms.get()) : List.<Path>of()) {
      if (filter.isOwn(Folders.name(platform))) {
        parts(top, prefix, platform, DATA);
      }
    }
  }

  private void parts(Path top, String prefix, Path folder, List<String> parts) throws IOException {
    for (String part : parts) {
      Optional<Path> start = Folders.find(folder, part);
      if (start.isPresent()) {
        selection
            .gather(top, start.get(), judge(prefix))
            .forEach((path, file) -> file(prefix + path, file, part));
      }
    }
  }

  private void file(String path, Path file, String part) {
    boolean ini = ConfigFiles.isIni(path);
    selection.add(
        filter.settings.remapped(path), ini ? new Cleaned(file, filter) : Content.of(file));
    if (ini
        && part.equals("Config")
        && !filter.config.isKnownType(Folders.name(file))
        && filter.settings.allowedConfig().stream().noneMatch(path::equalsIgnoreCase)) {
      selection.warn(
          new Problem(
              "stage-config-type",
              path,
              0,
              "it is staged although its type is not known",
              "list it in AllowedConfigFiles or DisallowedConfigFiles under [Staging]"));
    }
  }

  private FileSelection.Filter judge(String prefix) {
    return (path, folder) -> filter.objection(prefix + Slashed.of(path), folder);
  }

  private void json(String path, Map<String, ?> fields) {
    selection.add(path, Content.of((Json.pretty(fields) + "\n").getBytes(UTF_8), false));
  }
}
