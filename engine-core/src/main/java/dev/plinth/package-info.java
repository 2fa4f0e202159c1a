/** The entry point, {@link dev.plinth.Engine}, and the way every feature reports a problem. */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
