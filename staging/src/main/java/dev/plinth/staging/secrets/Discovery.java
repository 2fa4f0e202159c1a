package dev.plinth.staging.secrets;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.Deployments;
import dev.plinth.internal.catalog.Catalogs;
import dev.plinth.internal.catalog.PlatformCatalog;
import dev.plinth.internal.catalog.PlatformFolders;
import dev.plinth.internal.catalog.PlatformSource;
import dev.plinth.internal.catalog.PlatformSource.Standing;
import dev.plinth.internal.catalog.ProjectPlugins;
import dev.plinth.internal.catalog.SourceReader;
import dev.plinth.internal.catalog.StandIns;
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
  private List<PlatformSource> standIns = List.of();
  private boolean unreal;

  /**
   * Gives the descriptors that apply to an Unreal tree, and to a confidential platform of their
   * name in any.
   */
  public Discovery standingIn(List<PlatformSource> descriptors) {
    standIns = descriptors;
    return this;
  }

  /** Adds the platforms of the engine and the project, whatever their state. */
  public Discovery installed(Engine engine) {
    sources.addAll(engine.service(Catalogs.class).of(engine.directories()).sources());
    sources.addAll(PlatformFolders.inPlugins(engine.service(ProjectPlugins.class).folders()));
    unreal = sources.removeIf(source -> source.standing() == Standing.STAND_IN);
    standingIn(StandIns.read(engine.directories()));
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
        PlatformName platform =
            new PlatformCatalog(standIns).find(name.strip()).orElse(PlatformName.of(name.strip()));
        sources.add(PlatformSource.confidential(platform, Standing.DESCRIBED, "--confidential"));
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

  /**
   * Adds the descriptors, the dropped jars and the platforms' folders among the files of a tree.
   */
  public Discovery among(Collection<Path> files, Collection<String> relative) {
    files.stream()
        .filter(TreeFolders::speaksOfAPlatform)
        .forEach(file -> read(file).ifPresent(sources::add));
    TreeFolders tree = new TreeFolders(relative);
    sources.addAll(tree.sources());
    unreal |= tree.isUnreal();
    return this;
  }

  /** Adds what was read elsewhere. */
  public Discovery with(Collection<PlatformSource> more) {
    sources.addAll(more);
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
    PlatformCatalog known = new PlatformCatalog(sources);
    PlatformCatalog all = new PlatformCatalog(standIns);
    Set<PlatformName> wanted =
        all.lineage(
            known.confidential().stream()
                .map(name -> all.find(name.toString()).orElse(name))
                .toList());
    return new Secrets(
        known.with(
            standIns.stream()
                .filter(
                    source ->
                        unreal
                            || (wanted.contains(source.name())
                                && all.isConfidential(source.name())))
                .toList()),
        List.copyOf(all.folders(all.names())));
  }

  /** The sources that could not be read in full. While there is one, no audit can pass. */
  public List<Problem> problems() {
    return Stream.concat(
            problems.stream(),
            sources.stream()
                .filter(source -> source.standing() != Standing.PAST)
                .flatMap(source -> AuditRules.check(source).stream()))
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
