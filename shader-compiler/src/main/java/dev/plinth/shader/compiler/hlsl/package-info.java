/** Mends what glslang gets wrong of HLSL: in the text before it, and in the SPIR-V after it. */
@NullMarked
package dev.plinth.shader.compiler.hlsl;

import org.jspecify.annotations.NullMarked;
