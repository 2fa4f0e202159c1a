package dev.plinth.launcher.drop;

import dev.plinth.deploy.BundleHeaders;
import dev.plinth.modules.ModuleBinary;
import dev.plinth.platform.PlatformInfo;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A private copy that has been validated, and can be installed.
 *
 * @param info the descriptor, if it is a platform
 * @param code whether it holds classes
 * @param defines its {@link ModuleBinary#DEFINES} header
 */
public record Artifact(
    Path copy,
    String fingerprint,
    BundleHeaders headers,
    Optional<PlatformInfo> info,
    boolean code,
    Optional<String> defines) {
  /** As module rules see it, when it is dropped under some name. */
  public ModuleBinary binary(Path file) {
    return ModuleBinary.of(file, headers.symbolicName(), defines);
  }
}
