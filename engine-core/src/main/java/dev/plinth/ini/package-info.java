/** Unreal's ini dialect: the one line reader, its typed reads, and the writer of whole files. */
@Export
@Version("1.1.0")
@NullMarked
package dev.plinth.ini;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
