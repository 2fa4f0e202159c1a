package dev.plinth.launcher.drop;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.deploy.Deployment;
import dev.plinth.internal.Folders;
import dev.plinth.paths.Directories;
import dev.plinth.platform.Descriptor;
import dev.plinth.platform.HostFacts;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** What a project and the command line change in the descriptors of the engine's platforms. */
public final class DescriptorOverrides {
  /** The framework property with {@code Name:Key=value} items, one a line. */
  public static final String PROPERTY = "plinth.ddpi";

  private final Path projectConfig;
  private final List<PlatformInfo> typed = new ArrayList<>();

  DescriptorOverrides(Directories directories, Map<String, String> properties) {
    projectConfig = directories.project().resolve("Config");
    for (String item : properties.getOrDefault(PROPERTY, "").lines().toList()) {
      String[] parts = item.split(":", 2);
      if (parts.length < 2 || !parts[1].contains("=")) {
        throw new PlinthException(
            "usage", "ddpi:" + item + " is no override", "write ddpi:Name:Key=value");
      }
      typed.add(
          Descriptor.parse(
              PlatformName.of(parts[0]),
              "[DataDrivenPlatformInfo]\n" + parts[1],
              "ddpi:" + item,
              HostFacts.ofThisMachine()));
    }
  }

  /**
   * A folder that only extends a platform from another file is no drop of its own: one without a
   * descriptor holds the project's config for it, and a project's descriptor is laid over it.
   */
  List<Drop> apply(List<Drop> drops) {
    if (typed.isEmpty() && drops.stream().noneMatch(Drop::folder)) {
      return drops;
    }
    Set<String> given = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (Drop drop : drops) {
      if (drop.kind() == Deployment.Kind.PLATFORM && !mayExtend(drop)) {
        given.add(drop.name());
      }
    }
    Map<String, PlatformInfo> overlays = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    Map<String, Problem> unsound = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    List<Drop> own = new ArrayList<>();
    for (Drop drop : drops) {
      if (!mayExtend(drop) || !given.contains(drop.name())) {
        own.add(drop);
      } else if (drop.place() == Place.PROJECT) {
        // Unreal heeds the project's descriptor only beside Config/<Name>/. Secrecy always counts.
        drop.info()
            .filter(info -> info.declaresConfidential() || hasProjectConfig(drop.name()))
            .ifPresent(info -> overlays.put(drop.name(), info));
        drop.problem().ifPresent(problem -> unsound.put(drop.name(), problem));
      }
    }
    own.replaceAll(
        drop -> {
          Problem problem = drop.info().isEmpty() ? null : unsound.get(drop.name());
          return problem == null
              ? overlaid(drop, Optional.ofNullable(overlays.get(drop.name())))
              : drop.rejected(problem);
        });
    return own;
  }

  private Drop overlaid(Drop drop, Optional<PlatformInfo> project) {
    if (drop.info().isEmpty()) {
      return drop;
    }
    PlatformInfo info = drop.info().get();
    if (project.isPresent()) {
      info = Descriptor.overlay(info, project.get());
    }
    for (PlatformInfo override : typed) {
      if (override.name().equals(info.name())) {
        info = Descriptor.overlay(info, override);
      }
    }
    return drop.with(info);
  }

  private static boolean mayExtend(Drop drop) {
    return drop.folder()
        && (drop.place() == Place.PROJECT
            || drop.problem().filter(p -> p.code().equals(Descriptor.ABSENT.code())).isPresent());
  }

  private boolean hasProjectConfig(String name) {
    try {
      return Folders.find(projectConfig, name).isPresent();
    } catch (IOException unreadable) {
      return false;
    }
  }
}
