/** From shaders and targets to files: the cache, the threads and the outputs. */
@NullMarked
package dev.plinth.shader.compiler.build;

import org.jspecify.annotations.NullMarked;
