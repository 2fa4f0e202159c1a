/** The shader compiler against glslc. */
@NullMarked
package dev.plinth.bench.shader;

import org.jspecify.annotations.NullMarked;
