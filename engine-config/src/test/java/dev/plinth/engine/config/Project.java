package dev.plinth.engine.config;

import dev.plinth.config.ConfigQuery;
import dev.plinth.engine.config.layers.Tree;
import dev.plinth.engine.config.merge.MergedView;
import dev.plinth.internal.catalog.PlatformCatalog;
import dev.plinth.internal.catalog.PlatformFolders;
import dev.plinth.paths.Directories;
import dev.plinth.paths.UserFolders;
import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A root and a project in a scratch folder, with no platform present and a home of their own. */
public final class Project {
  public final Path top;

  public Project(Path top) throws IOException {
    this.top = top;
    Files.createDirectories(top.resolve("Engine"));
    Files.createDirectories(top.resolve("Game"));
  }

  /** Writes lines to a path below the root. */
  public Project file(String path, String... lines) throws IOException {
    Files.createDirectories(top.resolve(path).getParent());
    Files.writeString(top.resolve(path), String.join("\n", lines) + "\n");
    return this;
  }

  public Project version(String version) throws IOException {
    return file("Game/Demo.uproject", "{\"EngineAssociation\": \"" + version + "\"}");
  }

  public Tree tree() {
    Map<String, String> properties =
        Map.of(
            Directories.ROOT,
            top.toString(),
            Directories.PROJECT,
            top.resolve("Game").toString(),
            UserFolders.HOME,
            top.resolve("home").toString());
    return new Tree(
        Directories.of(properties::get),
        List.of(),
        List.of(),
        tree -> new PlatformCatalog(PlatformFolders.read(tree, List.of(), _ -> {})));
  }

  public MergedView view(ConfigQuery query) {
    return new Hierarchy(tree(), query).view();
  }

  /** The files that a query reads, relative to the root. */
  public List<String> read(ConfigQuery query) {
    return view(query).files().stream()
        .map(file -> top.relativize(Path.of(file.path())).toString().replace('\\', '/'))
        .toList();
  }

  /** The Game type on the platform Toy, with Unreal's arguments. */
  public static ConfigQuery toy(String... arguments) {
    return new ConfigQuery(
        "Game",
        Optional.of(PlatformName.of("Toy")),
        Optional.empty(),
        Set.of(),
        "",
        List.of(arguments));
  }
}
