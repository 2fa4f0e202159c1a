/** The state of every file in the drop folders. */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.deploy;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
