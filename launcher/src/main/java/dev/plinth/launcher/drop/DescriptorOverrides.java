package dev.plinth.launcher.drop;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.State;
import dev.plinth.internal.Folders;
import dev.plinth.internal.deploy.Candidate;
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
   * A folder that only extends a platform from another file is no candidate of its own: one without
   * a descriptor holds the project's config for it, and a project's descriptor is laid over it.
   */
  List<Candidate> apply(List<Candidate> files) {
    if (typed.isEmpty() && files.stream().noneMatch(file -> file.location().folder())) {
      return files;
    }
    Set<String> given = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (Candidate file : files) {
      if (file.kind() == Deployment.Kind.PLATFORM && !mayExtend(file)) {
        given.add(file.name());
      }
    }
    Map<String, PlatformInfo> overlays = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    Map<String, Problem> unsound = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    List<Candidate> own = new ArrayList<>();
    for (Candidate file : files) {
      if (!mayExtend(file) || !given.contains(file.name())) {
        own.add(file);
      } else if (file.location().inProject()) {
        // Unreal heeds the project's descriptor only beside Config/<Name>/.
        file.info()
            .filter(_ -> hasProjectConfig(file.name()))
            .ifPresent(info -> overlays.put(file.name(), info));
        file.refusal()
            .map(Candidate.Refusal::problem)
            .ifPresent(problem -> unsound.put(file.name(), problem));
      }
    }
    own.replaceAll(
        file -> {
          Problem problem = file.info().isEmpty() ? null : unsound.get(file.name());
          return problem == null
              ? overlaid(file, Optional.ofNullable(overlays.get(file.name())))
              : file.refused(State.REJECTED, problem);
        });
    return own;
  }

  private Candidate overlaid(Candidate file, Optional<PlatformInfo> project) {
    if (file.info().isEmpty()) {
      return file;
    }
    PlatformInfo info = file.info().get();
    if (project.isPresent()) {
      info = Descriptor.overlay(info, project.get());
    }
    for (PlatformInfo override : typed) {
      if (override.name().equals(info.name())) {
        info = Descriptor.overlay(info, override);
      }
    }
    return file.with(info);
  }

  private static boolean mayExtend(Candidate file) {
    return file.location().folder()
        && (file.location().inProject()
            || file.refusal()
                .map(Candidate.Refusal::problem)
                .filter(p -> p.code().equals(Descriptor.ABSENT.code()))
                .isPresent());
  }

  private boolean hasProjectConfig(String name) {
    try {
      return Folders.find(projectConfig, name).isPresent();
    } catch (IOException unreadable) {
      return false;
    }
  }
}
