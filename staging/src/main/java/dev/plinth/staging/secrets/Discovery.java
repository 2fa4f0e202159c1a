package dev.plinth.staging.secrets;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.Deployments;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gathers what is known of platforms, from every place that can say. For one thread. */
public final class Discovery {
  private final List<KnownPlatform> platforms = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();

  /** Adds the engine's platforms, whatever their state. */
  public Discovery installed(Engine engine) {
    for (Deployment found :
        engine.findService(Deployments.class).map(Deployments::list).orElse(List.of())) {
      if (found.info().isPresent()) {
        add(new KnownPlatform(found.info().get(), found.confidential(), found.file().toString()));
      } else if (found.kind() == Deployment.Kind.PLATFORM) {
        if (PlatformName.isValid(found.name()) && Files.isDirectory(found.file())) {
          add(KnownPlatform.named(PlatformName.of(found.name()), found.file().toString()));
        }
        // A note that someone left in the drop folder is rejected too, but is no platform.
        if (Files.isDirectory(found.file()) || PlatformFolders.isJar(found.file())) {
          read(found.file());
        }
      }
    }
    // A last good version still serves, and a foreign container has no deployments.
    for (Platform platform : engine.platforms().all()) {
      add(
          new KnownPlatform(
              platform.info(), platform.isConfidential(), platform.name().toString()));
    }
    return this;
  }

  /** Adds platforms that the user calls confidential. */
  public Discovery named(Collection<String> names) {
    for (String name : names) {
      if (!name.isBlank()) {
        add(KnownPlatform.named(PlatformName.of(name.strip()), "--confidential"));
      }
    }
    return this;
  }

  /** Adds the platform of each jar, folder or descriptor as confidential, whatever it says. */
  public Discovery rules(Collection<Path> files) {
    for (Path file : files) {
      int before = problems.size();
      Optional<KnownPlatform> found = read(file);
      found.ifPresent(platform -> add(KnownPlatform.named(platform.name(), file.toString())));
      if (found.isEmpty() && problems.size() == before) {
        problems.add(
            new Problem(
                "audit-rules",
                file.toString(),
                0,
                "it holds no platform",
                "give a platform's jar, its folder or its DataDrivenPlatformInfo.ini"));
      }
    }
    return this;
  }

  /** Adds the descriptors and the dropped jars among the files of a tree. */
  public Discovery among(Collection<Path> files) {
    for (Path file : files) {
      if ((RulesFile.isDescriptor(file) && PlatformFolders.isInPlatformConfig(file))
          || PlatformFolders.isDroppedJar(file)) {
        read(file);
      }
    }
    return this;
  }

  /** Adds the descriptors that a project keeps in its {@code Config/}. */
  public Discovery project(Path project) throws IOException {
    Path config = project.resolve("Config");
    if (Files.isDirectory(config)) {
      try (Stream<Path> found = Files.find(config, 2, (file, _) -> RulesFile.isDescriptor(file))) {
        among(found.sorted().toList());
      }
    }
    return this;
  }

  /**
   * Stops a command that must not go on with only some of the terms.
   *
   * @throws PlinthException with the first of the {@link #problems}
   */
  public void requireWhole() {
    if (!problems.isEmpty()) {
      throw new PlinthException(problems.getFirst());
    }
  }

  /** What was found. */
  public Secrets secrets() {
    return new Secrets(platforms);
  }

  /** The sources that could not be read in full. While there is one, no audit can pass. */
  public List<Problem> problems() {
    return problems.stream().distinct().toList();
  }

  private Optional<KnownPlatform> read(Path file) {
    try {
      Optional<KnownPlatform> found = RulesFile.read(file);
      found.ifPresent(this::add);
      return found;
    } catch (IOException | PlinthException e) {
      String cause =
          e instanceof PlinthException refused ? refused.problem().cause() : e.toString();
      problems.add(
          new Problem(
              "audit-rules",
              file.toString(),
              0,
              "it may be a confidential platform, and its terms cannot be read (" + cause + ")",
              "mend or remove it"));
      return Optional.empty();
    }
  }

  private void add(KnownPlatform platform) {
    try {
      platform.check();
      platforms.add(platform);
    } catch (PlinthException e) {
      problems.add(e.problem());
      platforms.add(KnownPlatform.named(platform.name(), platform.source()));
    }
  }
}
