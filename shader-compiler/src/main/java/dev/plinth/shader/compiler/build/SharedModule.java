package dev.plinth.shader.compiler.build;

import dev.plinth.shader.compiler.ShaderCode;

/**
 * What the front end makes of some preprocessed text, which every target with that text translates.
 *
 * @param semantics as in {@link CompiledPermutation}
 * @param warned whether the front end had warnings
 */
record SharedModule(ShaderCode spirv, String semantics, boolean warned) {}
