/** Registers each platform's shader platforms through that platform's own bundle. */
@NullMarked
package dev.plinth.shader.platform.registry;

import org.jspecify.annotations.NullMarked;
