/** The directories of an installation and of a project. */
@Export
@Version("1.1.0")
@NullMarked
package dev.plinth.paths;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
