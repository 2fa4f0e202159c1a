/** Embeds Plinth in a Java program or a test: see {@link dev.plinth.host.Host}. */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.host;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
