/** What other features use of staging: a way to add files to a stage, and the progress bar. */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.staging;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
