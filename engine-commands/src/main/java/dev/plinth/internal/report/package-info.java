/** What reports that are made to be passed on have in common. */
@Export(attribute = {"status=internal", "mandatory:=status"})
@Version("1.0.0")
@NullMarked
package dev.plinth.internal.report;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
