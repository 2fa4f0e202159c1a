package dev.plinth.engine.config.layers;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.deploy.Deployment;
import dev.plinth.internal.Spelling;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The platforms of a tree: those that are present, and those that it knows only as a folder. */
public final class KnownPlatforms {
  private static final List<String> OTHER_FOLDERS =
      List.of(
          "custom",
          "dedicatedserver",
          "layouts",
          "limitedaccess",
          "localization",
          "noredist",
          "notforlicensees",
          "tags");

  private final Tree tree;
  private final List<Platform> present;
  private final List<Deployment> deployments;

  KnownPlatforms(Tree tree, List<Platform> present, List<Deployment> deployments) {
    this.tree = tree;
    this.present = present;
    this.deployments = deployments;
  }

  /** The snapshot of the registry that the tree was made from. */
  public List<Platform> present() {
    return present;
  }

  /** A platform by its name or alias. A name known nowhere is a chain of one. */
  public Target target(Optional<PlatformName> asked) {
    if (asked.isEmpty()) {
      return Target.NONE;
    }
    Platform platform = find(asked.get());
    if (platform == null) {
      Optional<Deployment> unwell = deployment(asked.get());
      return new Target(
          List.of(asked.get().toString()), unwell.isPresent() && unwell.get().confidential());
    }
    List<String> chain = new ArrayList<>();
    for (PlatformName name : platform.iniChain()) {
      chain.add(name.toString());
    }
    return new Target(chain, platform.isConfidential());
  }

  /** Whether the name is a platform's, an alias, a parent's or a config folder's. */
  public boolean isKnown(PlatformName name) {
    return find(name) != null || folders().contains(name) || isAncestor(name);
  }

  /** Throws unless the name is known; the nearest public one is suggested. */
  public void require(PlatformName name) {
    if (isKnown(name)) {
      return;
    }
    List<String> known =
        list().stream()
            .filter(other -> !isConfidential(other))
            .map(PlatformName::toString)
            .toList();
    String fallback =
        known.isEmpty() ? "check --project" : "the known ones are " + String.join(", ", known);
    throw new PlinthException(
        inactive(name)
            .orElseGet(
                () ->
                    Problem.of(
                        "platform-absent",
                        "no platform and no config folder is called " + name,
                        Spelling.mend(name.toString(), known, fallback))));
  }

  /** Says why a platform whose file was found gives none of its own layers. */
  public Optional<Problem> inactive(PlatformName name) {
    return find(name) != null
        ? Optional.empty()
        : deployment(name)
            .map(
                found ->
                    new Problem(
                        "config-platform-inactive",
                        found.file().toString(),
                        0,
                        name + " is not active, so its parents and its own files are not read",
                        "see 'plinth platform list'"));
  }

  /** Every platform but the fake ones, sorted. */
  public List<PlatformName> list() {
    Set<PlatformName> names = new TreeSet<>();
    for (Platform platform : present) {
      if (!platform.info().isFake()) {
        names.add(platform.name());
      }
    }
    for (PlatformName folder : folders()) {
      if (find(folder) == null) {
        names.add(folder);
      }
    }
    return List.copyOf(names);
  }

  /** Every confidential platform, active or not. */
  public List<PlatformName> confidential() {
    Set<PlatformName> names = folders();
    present.forEach(platform -> names.add(platform.name()));
    deployments.stream()
        .map(Deployment::name)
        .filter(PlatformName::isValid)
        .map(PlatformName::of)
        .forEach(names::add);
    return names.stream().filter(this::isConfidential).toList();
  }

  /** Whether a platform is confidential, or may be. */
  public boolean isConfidential(PlatformName name) {
    return isConfidential(name, new TreeSet<>());
  }

  /** What any descriptor says of a platform, whether or not it is active. */
  public List<PlatformInfo> descriptors(PlatformName name) {
    return Stream.of(
            Optional.ofNullable(find(name)).map(Platform::info),
            deployment(name).flatMap(Deployment::info),
            FolderDescriptors.read(tree.project(), name))
        .flatMap(Optional::stream)
        .toList();
  }

  private boolean isConfidential(PlatformName name, Set<PlatformName> seen) {
    if (!seen.add(name)) {
      return false;
    }
    Optional<PlatformInfo> kept = FolderDescriptors.read(tree.project(), name);
    return target(Optional.of(name)).confidential()
        || kept.filter(PlatformInfo::declaresConfidential).isPresent()
        || kept.flatMap(PlatformInfo::iniParent).filter(up -> isConfidential(up, seen)).isPresent()
        // Without a descriptor, a private Saved folder is the only sign that the name is a secret.
        || (find(name) == null && tree.project().find("Platforms/" + name + "/Saved") != null);
  }

  @Nullable Platform present(String name) {
    for (Platform platform : present) {
      if (platform.name().is(name)) {
        return platform;
      }
    }
    return null;
  }

  private @Nullable Platform find(PlatformName name) {
    Platform named = present(name.toString());
    for (int i = 0; named == null && i < present.size(); i++) {
      for (String alias : present.get(i).info().aliases()) {
        named = name.is(alias) ? present.get(i) : named;
      }
    }
    return named;
  }

  private boolean isAncestor(PlatformName name) {
    return present.stream().anyMatch(platform -> platform.iniChain().contains(name));
  }

  private Optional<Deployment> deployment(PlatformName name) {
    for (Deployment deployment : deployments) {
      if (deployment.kind() == Deployment.Kind.PLATFORM && name.is(deployment.name())) {
        return Optional.of(deployment);
      }
    }
    return Optional.empty();
  }

  private Set<PlatformName> folders() {
    Set<PlatformName> names = new TreeSet<>();
    for (Folder side : List.of(tree.project(), tree.engine())) {
      addFolders(side, "", names);
      for (String kind : side.names("Restricted/")) {
        addFolders(side, "Restricted/" + kind + "/", names);
      }
    }
    addExtensions(tree.root(), "", names);
    return names;
  }

  private static void addFolders(Folder side, String below, Set<PlatformName> names) {
    for (String folder : List.of("Config/", "Config/NotForLicensees/", "Config/NoRedist/")) {
      for (String name : side.names(below + folder)) {
        if (PlatformName.isValid(name)
            && !OTHER_FOLDERS.contains(name.toLowerCase(Locale.ROOT))
            && Files.isDirectory(side.resolve(side.respell(below + folder + name)))) {
          names.add(PlatformName.of(name));
        }
      }
    }
    addExtensions(side, below, names);
  }

  private static void addExtensions(Folder side, String below, Set<PlatformName> names) {
    for (String name : side.names(below + "Platforms/")) {
      if (PlatformName.isValid(name)
          && side.find(below + "Platforms/" + name + "/Config") != null) {
        names.add(PlatformName.of(name));
      }
    }
  }
}
