/** Graph text, the nodes and pins that it describes, and a builder that writes it. */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.blueprint.graph;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
