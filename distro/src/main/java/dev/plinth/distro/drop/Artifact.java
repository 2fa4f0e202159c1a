package dev.plinth.distro.drop;

import dev.plinth.deploy.BundleHeaders;
import dev.plinth.platform.PlatformInfo;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A private copy that has been validated, and can be installed.
 *
 * @param info the descriptor, if it is a platform
 */
public record Artifact(
    Path copy, String fingerprint, BundleHeaders headers, Optional<PlatformInfo> info) {}
