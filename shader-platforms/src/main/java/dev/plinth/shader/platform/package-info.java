/** Shader platforms: what a rendering API can do on a platform, answered from its descriptor. */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.shader.platform;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
