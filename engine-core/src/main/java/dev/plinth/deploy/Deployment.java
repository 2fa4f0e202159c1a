package dev.plinth.deploy;

import dev.plinth.Problem;
import dev.plinth.platform.PlatformInfo;
import java.nio.file.Path;
import java.util.Optional;

/**
 * One jar or folder that the host found, healthy or not. Immutable; it pins nothing.
 *
 * @param name the platform's name, a bundle's symbolic name, or else the file's name
 * @param version its version, or empty if that could not be read
 * @param confidential true also while a descriptor has not been read cleanly
 * @param problem why it is not active
 * @param lastGood the version that an earlier content of this file still serves
 * @param info its descriptor, if that could be read
 * @param fingerprint differs when the bytes differ
 */
public record Deployment(
    String name,
    String version,
    Kind kind,
    State state,
    Path file,
    boolean confidential,
    Optional<Problem> problem,
    Optional<String> lastGood,
    Optional<PlatformInfo> info,
    String fingerprint) {

  /** What a file holds. */
  public enum Kind {
    /** A platform, or a file too broken to tell. */
    PLATFORM,
    /** A bundle that declares services, such as a game. */
    MODULE,
    /** A bundle that only exports packages. */
    LIBRARY
  }

  /** The problem as a sentence, and whether a last good version serves. Empty when active. */
  public String reason() {
    return problem.map(Problem::sentence).orElse("")
        + lastGood.map(v -> " (the last good version, " + v + ", still serves)").orElse("");
  }
}
