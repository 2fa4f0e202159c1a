package dev.plinth.staging.secrets;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.Deployments;
import dev.plinth.internal.catalog.Catalogs;
import dev.plinth.internal.catalog.PlatformCatalog;
import dev.plinth.internal.catalog.PlatformSource;
import dev.plinth.internal.catalog.PlatformSource.Standing;
import dev.plinth.internal.catalog.SourceReader;
import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Adds what options and audited trees say to the engine's catalog. For one thread. */
public final class Discovery {
  private final List<PlatformSource> sources = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();

  /** Adds the platforms of the engine and the project, whatever their state. */
  public Discovery installed(Engine engine) {
    sources.addAll(engine.service(Catalogs.class).of(engine.directories()).sources());
    // What the host could not read may still give its terms, and otherwise leaves no verdict.
    Set<Path> unread = new TreeSet<>();
    for (PlatformSource source : sources) {
      if (source.standing() == Standing.DOUBTFUL) {
        unread.add(Path.of(source.origin()));
      }
    }
    for (Deployment file :
        engine.findService(Deployments.class).map(Deployments::list).orElse(List.of())) {
      if (file.kind() == Deployment.Kind.PLATFORM
          && file.info().isEmpty()
          && TreeFolders.isJar(file.file())) {
        unread.add(file.file());
      }
    }
    unread.forEach(
        file -> read(file).ifPresent(source -> sources.add(source.as(Standing.DOUBTFUL))));
    return this;
  }

  /** Adds platforms that the user calls confidential. */
  public Discovery named(Collection<String> names) {
    for (String name : names) {
      if (!name.isBlank()) {
        sources.add(
            PlatformSource.confidential(
                PlatformName.of(name.strip()), Standing.DESCRIBED, "--confidential"));
      }
    }
    return this;
  }

  /** Adds the platform of each jar, folder or descriptor as confidential, whatever it says. */
  public Discovery rules(Collection<Path> files) {
    for (Path file : files) {
      int before = problems.size();
      Optional<PlatformSource> found = read(file);
      if (found.isPresent()) {
        sources.add(found.get());
        sources.add(
            PlatformSource.confidential(found.get().name(), Standing.DESCRIBED, file.toString()));
      } else if (problems.size() == before) {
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
    files.stream()
        .filter(TreeFolders::speaksOfAPlatform)
        .forEach(file -> read(file).ifPresent(sources::add));
    return this;
  }

  /**
   * Stops a command that must not go on with only some of the terms.
   *
   * @throws PlinthException with the first of the {@link #problems}
   */
  public void requireWhole() {
    for (Problem problem : problems()) {
      throw new PlinthException(problem);
    }
  }

  /** What was found. */
  public Secrets secrets() {
    return new Secrets(new PlatformCatalog(sources));
  }

  /** The sources that could not be read in full. While there is one, no audit can pass. */
  public List<Problem> problems() {
    return Stream.concat(
            problems.stream(),
            sources.stream().flatMap(source -> AuditRules.check(source).stream()))
        .distinct()
        .toList();
  }

  private Optional<PlatformSource> read(Path file) {
    try {
      return SourceReader.read(file);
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
}
