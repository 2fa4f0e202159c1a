/** Reads and edits SPIR-V, by its words and through SPIRV-Cross. */
@NullMarked
package dev.plinth.shader.compiler.spirv;

import org.jspecify.annotations.NullMarked;
