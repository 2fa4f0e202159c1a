/**
 * The types of pins and the values that flow along wires. Structs are immutable; containers are
 * copied.
 */
@Export
@Version("1.1.0")
@NullMarked
package dev.plinth.blueprint.value;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
