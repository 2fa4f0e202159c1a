package dev.plinth.it.fuzz;

import dev.plinth.config.ConfigQuery;
import dev.plinth.engine.config.cvars.BuildCvars;
import dev.plinth.engine.config.cvars.Cvar;
import dev.plinth.engine.config.cvars.TreeCvars;
import dev.plinth.engine.config.layers.Tree;
import dev.plinth.engine.config.lint.TreeLint;
import dev.plinth.internal.catalog.PlatformCatalog;
import dev.plinth.internal.catalog.PlatformFolders;
import dev.plinth.paths.Directories;
import dev.plinth.paths.UserFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Any text, as a project's config of three types, gives variables and findings or is refused. */
final class ConsoleVariables implements FuzzTarget {
  @Override
  public List<byte[]> seeds() {
    return FuzzTarget.texts(
"""
[Windows DeviceProfile]
DeviceType=Windows
BaseProfileName=Low
+CVars=sg.ViewQuality=1
-CVars=r.A=1
[Low DeviceProfile]
+CVars=r.A = 2
+CVars=sg.ResolutionQuality=50
[ScalabilitySettings]
ViewQuality_NumLevels=3
[ViewQuality@1]
r.A=3
[/Script/Engine.RendererSettings]
r.A=4 ; plinth-allow a
[SystemSettings]
r.B=True
""");
  }

  @Override
  public boolean read(byte[] input, Path folder) throws IOException {
    Path config = Files.createDirectories(folder.resolve("Game/Config"));
    for (String type : List.of("Engine", "DeviceProfiles", "Scalability")) {
      FuzzTarget.save(config.resolve("Default" + type + ".ini"), input);
    }
    Map<String, String> places =
        Map.of(
            Directories.ROOT,
            folder.toString(),
            Directories.PROJECT,
            folder.resolve("Game").toString(),
            UserFolders.HOME,
            folder.toString());
    Tree tree =
        new Tree(
            Directories.of(places::get),
            List.of(),
            List.of(),
            all -> new PlatformCatalog(PlatformFolders.read(all, List.of(), _ -> {})));
    ConfigQuery query = ConfigQuery.of("Engine");
    TreeLint.of(tree, query, List.of());
    BuildCvars build = new TreeCvars(tree).of(query);
    for (String profile : build.allProfiles()) {
      build.platformOf(profile);
      build.all(build.withBases(profile)).values().forEach(Cvar::winner);
    }
    return !build.allProfiles().isEmpty();
  }
}
