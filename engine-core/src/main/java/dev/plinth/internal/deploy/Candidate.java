package dev.plinth.internal.deploy;

import dev.plinth.Problem;
import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.Deployment.Kind;
import dev.plinth.deploy.State;
import dev.plinth.internal.Folders;
import dev.plinth.internal.catalog.PlatformCatalog;
import dev.plinth.internal.catalog.PlatformSource;
import dev.plinth.internal.catalog.PlatformSource.Standing;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.osgi.framework.Version;

/**
 * A jar or a platform's folder as it was last read, which may get to serve.
 *
 * @param name the platform's name, a bundle's symbolic name, or else the file's name
 * @param fingerprint differs when the bytes differ
 * @param headers absent if the file is unsound
 * @param source what it says of its platform, even if it is unsound
 * @param info its descriptor, if that was read cleanly, with what the project and the user override
 * @param refusal why it is not to be tried at all
 */
public record Candidate(
    Location location,
    String name,
    String fingerprint,
    Optional<BundleHeaders> headers,
    Optional<PlatformSource> source,
    Optional<PlatformInfo> info,
    Optional<Refusal> refusal) {

  /**
   * Where it lies.
   *
   * @param owner for a jar inside a platform's folder, that folder
   */
  public record Location(Path file, boolean folder, boolean inProject, Optional<Path> owner) {
    /** What to put before an entry's path so that a user finds it. */
    public String prefix() {
      return file + (folder ? "/" : "!/");
    }
  }

  /** Why something is not active. */
  public record Refusal(State state, Problem problem) {}

  /** One that has been read as far as it could be. Inside a platform's folder it is no platform. */
  public static Candidate of(
      Location location,
      String fingerprint,
      Optional<BundleHeaders> headers,
      Optional<PlatformSource> said) {
    Path file = location.file();
    String stem = Folders.name(file);
    stem =
        stem.toLowerCase(Locale.ROOT).endsWith(".jar")
            ? stem.substring(0, stem.length() - 4)
            : stem;
    Optional<PlatformSource> source = Optional.empty();
    if (location.owner().isEmpty() && said.isPresent()) {
      source = Optional.of(said.get().from(file));
    } else if (location.owner().isEmpty()
        && headers.isEmpty()
        && PlatformName.isValid(stem)
        // A note that somebody left in the drop folder is rejected too, but is no platform.
        && (location.folder() || !file.endsWith(stem))) {
      source =
          Optional.of(
              PlatformSource.named(PlatformName.of(stem), Standing.DOUBTFUL, file.toString()));
    }
    return new Candidate(
        location,
        source.isPresent()
            ? source.get().name().toString()
            : headers.isPresent() ? headers.get().symbolicName() : stem,
        fingerprint,
        headers,
        source,
        source.filter(read -> read.standing() == Standing.DESCRIBED).map(PlatformSource::info),
        Optional.empty());
  }

  public Path file() {
    return location.file();
  }

  public Version version() {
    return headers.isPresent() ? headers.get().version() : Version.emptyVersion;
  }

  /** Inside a platform's folder, a jar that calls itself a platform only lends its classes. */
  public Kind kind() {
    Kind declared = headers.isPresent() ? headers.get().kind() : Kind.PLATFORM;
    return declared == Kind.PLATFORM && location.owner().isPresent() ? Kind.LIBRARY : declared;
  }

  /** The same with another descriptor. */
  public Candidate with(PlatformInfo overlaid) {
    return new Candidate(
        location, name, fingerprint, headers, source, Optional.of(overlaid), refusal);
  }

  /** The same, not to be tried. */
  public Candidate refused(State state, Problem why) {
    return new Candidate(
        location, name, fingerprint, headers, source, info, Optional.of(new Refusal(state, why)));
  }

  /**
   * Its row in the list.
   *
   * @param why empty if it is active
   * @param lastGood the earlier content of its file that still serves
   */
  public Deployment listed(
      Optional<Refusal> why, Optional<Candidate> lastGood, PlatformCatalog catalog) {
    Candidate named = headers.isEmpty() && info.isEmpty() ? lastGood.orElse(this) : this;
    String platform = location.owner().map(Folders::name).orElse(info.isPresent() ? name : "");
    return new Deployment(
        named.name,
        headers.isPresent() ? version().toString() : "",
        named.kind(),
        why.isPresent() ? why.get().state() : State.ACTIVE,
        file(),
        (info.isEmpty() && refusal.isPresent() && refusal.get().state() == State.REJECTED)
            || (PlatformName.isValid(platform)
                && catalog.isConfidential(PlatformName.of(platform))),
        why.map(Refusal::problem).map(p -> p.file().isEmpty() ? p.at(file().toString(), 0) : p),
        lastGood.map(good -> good.version().toString()),
        info,
        fingerprint);
  }
}
