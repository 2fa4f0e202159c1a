/** What a feature gives to the log. */
@Export(attribute = {"status=internal", "mandatory:=status"})
@Version("1.0.0")
@NullMarked
package dev.plinth.internal.log;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
