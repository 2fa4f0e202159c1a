/** Runs shaderc. */
@NullMarked
package dev.plinth.shader.compiler.tools;

import org.jspecify.annotations.NullMarked;
