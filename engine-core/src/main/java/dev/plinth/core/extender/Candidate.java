package dev.plinth.core.extender;

import dev.plinth.Problem;
import dev.plinth.platform.PlatformInfo;
import java.util.Optional;
import org.osgi.framework.Version;

/**
 * A started bundle with a sound descriptor, which may get to give its platform.
 *
 * @param id the bundle's id
 * @param failure what its code did, if it has failed
 */
record Candidate(
    long id, PlatformInfo info, Version version, int rank, Optional<Problem> failure) {}
