package dev.plinth.engine.config.layers;

import dev.plinth.Engine;
import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.Deployments;
import dev.plinth.internal.catalog.Catalogs;
import dev.plinth.internal.catalog.PlatformSource;
import dev.plinth.paths.Directories;
import dev.plinth.platform.Descriptor;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The folders and bundles of one engine and one project, at one moment. It remembers what it has
 * read, so it serves one load or one command, on one thread.
 */
public final class Tree {
  private final Directories directories;
  private final KnownPlatforms platforms;
  private final List<Deployment> deployments;
  private final Map<Path, Folder> folders = new HashMap<>();
  private final SlotPlaces places;
  private final Map<String, Set<String>> enabledPlugins = new HashMap<>();
  private final Map<String, PluginScanner> plugins = new HashMap<>();
  private final Catalogs catalogs;
  private final Overlay overlay;
  private final Folder project;
  private final Folder root;
  private @Nullable Provenance provenance;
  private @Nullable PluginScanner allPlugins;

  /** Whether the platforms that are present were loaded from another root than this one. */
  private boolean otherRoot;

  /**
   * @param present the registry's snapshot
   * @param deployments every platform file, active or not
   * @param catalogs asked at most once
   */
  public Tree(
      Directories directories,
      List<Platform> present,
      List<Deployment> deployments,
      Catalogs catalogs) {
    this(
        directories,
        present,
        deployments,
        catalogs,
        MovePlan.pendingOverlay(directories.project()));
  }

  private Tree(
      Directories directories,
      List<Platform> present,
      List<Deployment> deployments,
      Catalogs catalogs,
      Overlay overlay) {
    this.directories = directories;
    this.catalogs = catalogs;
    this.overlay = overlay;
    this.project = folder(directories.project());
    this.root = folder(directories.root());
    this.platforms = new KnownPlatforms(this, present, () -> catalogs.of(directories));
    this.deployments = deployments;
    this.places = new SlotPlaces(this);
  }

  /** The engine's own tree. */
  public static Tree of(Engine engine) {
    return of(engine, engine.directories());
  }

  /** Another tree, with the engine's platforms. */
  public static Tree of(Engine engine, Directories directories) {
    Optional<Deployments> deployments = engine.findService(Deployments.class);
    Tree made =
        new Tree(
            directories,
            engine.platforms().all(),
            deployments.isPresent() ? deployments.get().list() : List.of(),
            tree -> engine.service(Catalogs.class).of(tree));
    made.otherRoot = !directories.root().equals(engine.directories().root());
    return made;
  }

  /** The same folders, read afresh. */
  public Tree again() {
    return through(MovePlan.pendingOverlay(directories.project()));
  }

  /** The same folders, read afresh through an overlay. It knows the platforms of both. */
  public Tree through(Overlay other) {
    List<PlatformSource> more = other.platformsIn(directories.project());
    Tree made =
        new Tree(
            directories,
            platforms.present(),
            deployments,
            more.isEmpty() ? catalogs : tree -> catalogs.of(tree).with(more),
            other);
    made.otherRoot = otherRoot;
    return made;
  }

  public Directories directories() {
    return directories;
  }

  public KnownPlatforms platforms() {
    return platforms;
  }

  public Folder project() {
    return project;
  }

  public Folder engine() {
    return folder(directories.engine());
  }

  /** Which Unreal, if any, the tree belongs to. */
  public Provenance provenance() {
    if (provenance == null) {
      provenance = new Provenance(this);
    }
    return provenance;
  }

  /** A platform's descriptors in the folders of this tree, whether or not the host loaded them. */
  public List<PlatformInfo> descriptors(PlatformName platform) {
    List<PlatformInfo> found = new ArrayList<>();
    String own = "Platforms/" + platform + "/" + Descriptor.PATH;
    for (Folder side : List.of(project, engine(), root)) {
      for (String place : List.of(Descriptor.PATH.replace("/", "/" + platform + "/"), own)) {
        String path = side.find(place);
        if (path != null) {
          found.add(PlatformSource.parse(platform, side.text(path), side.describe(path)).info());
        }
      }
    }
    return found;
  }

  /** The plugins that all platforms have, and those in a target's own folders. */
  public PluginScanner plugins(Target target) {
    // A target's folders need the catalog, which costs more than a small project's whole load.
    if (!target.name().isEmpty() && plugins(Target.NONE).skippedNone()) {
      return plugins(Target.NONE);
    }
    PluginScanner found = plugins.get(target.name());
    if (found == null) {
      // Most platforms have no plugins of their own, and share one scan.
      Set<String> folders = platforms.foldersOf(target);
      found =
          target.name().isEmpty() || plugins(Target.NONE).skippedAny(folders)
              ? new PluginScanner(this, folders::contains)
              : plugins(Target.NONE);
      plugins.put(target.name(), found);
    }
    return found;
  }

  /** The plugins of every platform. */
  public PluginScanner allPlugins() {
    if (allPlugins == null) {
      allPlugins = new PluginScanner(this, _ -> true);
    }
    return allPlugins;
  }

  /** The names of the plugins that are enabled, which are chosen once for each kind of build. */
  public Set<String> enabledPlugins(String build, Supplier<Set<String>> choose) {
    return enabledPlugins.computeIfAbsent(build, _ -> choose.get());
  }

  /** Every folder on disk whose contents decided something so far. Some do not exist. */
  public Set<Path> visited() {
    Set<Path> visited = new HashSet<>();
    for (Folder folder : folders.values()) {
      for (String path : folder.visited()) {
        visited.add(folder.resolve(path));
      }
    }
    return visited;
  }

  Overlay overlay() {
    return overlay;
  }

  List<Deployment> deployments() {
    return deployments;
  }

  SlotPlaces places() {
    return places;
  }

  boolean hasOtherRoot() {
    return otherRoot;
  }

  Folder root() {
    return root;
  }

  Folder folder(Path top) {
    Folder folder = folders.get(top);
    if (folder == null) {
      folder = new Folder(top, overlay);
      folders.put(top, folder);
    }
    return folder;
  }
}
