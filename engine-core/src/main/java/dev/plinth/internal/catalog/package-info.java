/** Which platforms are known, and which of them are confidential. */
@Export(attribute = {"status=internal", "mandatory:=status"})
@Version("1.0.0")
@NullMarked
package dev.plinth.internal.catalog;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
