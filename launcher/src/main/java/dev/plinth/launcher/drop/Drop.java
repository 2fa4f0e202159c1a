package dev.plinth.launcher.drop;

import dev.plinth.Problem;
import dev.plinth.deploy.Deployment;
import dev.plinth.platform.PlatformInfo;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A jar or a platform's folder as it was last read. It has an artifact or a problem.
 *
 * @param name the platform's name, a bundle's symbolic name, or else the file's name
 * @param owner for a jar inside a platform's folder, that folder
 * @param info a platform's descriptor, if it could be read
 */
public record Drop(
    Path file,
    Place place,
    boolean folder,
    Optional<Path> owner,
    String name,
    String fingerprint,
    Optional<Artifact> artifact,
    Optional<PlatformInfo> info,
    Optional<Problem> problem) {

  /** Inside a platform's folder, a jar that calls itself a platform only lends its classes. */
  public Deployment.Kind kind() {
    Deployment.Kind declared =
        artifact.map(a -> a.headers().kind()).orElse(Deployment.Kind.PLATFORM);
    return declared == Deployment.Kind.PLATFORM && owner.isPresent()
        ? Deployment.Kind.LIBRARY
        : declared;
  }

  /** The same drop with another descriptor. */
  public Drop with(PlatformInfo overlaid) {
    return new Drop(
        file, place, folder, owner, name, fingerprint, artifact, Optional.of(overlaid), problem);
  }

  /** The same drop, refused. */
  public Drop rejected(Problem why) {
    return new Drop(
        file, place, folder, owner, name, fingerprint, artifact, info, Optional.of(why));
  }
}
