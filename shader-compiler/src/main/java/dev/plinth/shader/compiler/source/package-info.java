/** Shader text before any native tool sees it: declarations, defines, includes and dead code. */
@NullMarked
package dev.plinth.shader.compiler.source;

import org.jspecify.annotations.NullMarked;
