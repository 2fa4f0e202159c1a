/** The compiler's two extension points. Both are declared services, which a platform may bring. */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.blueprint.node;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
