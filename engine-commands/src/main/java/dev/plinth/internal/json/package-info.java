/** Reads Unreal's JSON files, and those that Plinth wrote. */
@Export(attribute = {"status=internal", "mandatory:=status"})
@Version("1.0.0")
@NullMarked
package dev.plinth.internal.json;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
