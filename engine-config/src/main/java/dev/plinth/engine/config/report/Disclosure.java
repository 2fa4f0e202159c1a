package dev.plinth.engine.config.report;

import dev.plinth.config.ConfigView;
import dev.plinth.engine.config.layers.KnownPlatforms;
import dev.plinth.engine.config.layers.PluginScanner;
import dev.plinth.engine.config.layers.Tree;
import dev.plinth.internal.catalog.PlatformFolders;
import dev.plinth.internal.report.ReportAudience;
import dev.plinth.platform.PlatformName;
import java.util.List;

/** Which of a project's config a report that is made to be passed on may show. */
public final class Disclosure extends ReportAudience {
  private final KnownPlatforms platforms;

  /** A platform that was named brings its ancestors and its lenders. */
  public Disclosure(Tree tree, List<PlatformName> named) {
    super(
        tree.directories(),
        tree.platforms()
            .catalog()
            .with(PlatformFolders.inPlugins(PluginScanner.foldersInProject(tree))),
        named);
    platforms = tree.platforms();
  }

  /**
   * Whether a key has a value from a restricted file, or is in the profile of a platform that may
   * not appear.
   */
  public boolean restricts(ConfigView view, String section, String key) {
    return view.values(section, key).stream().anyMatch(value -> restricts(value.file().path()))
        || DeviceProfile.nameIn(section)
            .flatMap(profile -> DeviceProfile.platformOf(view, profile, platforms))
            .filter(name -> !allows(name))
            .isPresent();
  }

  /** Whether a row's own names may appear. */
  public boolean allows(Matrix.Row row) {
    return !forbids(row.type() + " " + row.section() + " " + row.key())
        && !forbids(row.section())
        && !forbids(row.key());
  }
}
