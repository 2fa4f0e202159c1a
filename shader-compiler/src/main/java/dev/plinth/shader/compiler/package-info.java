/**
 * What a bundle needs to bring a shader format of its own. The compiler turns GLSL and HLSL into
 * SPIR-V, and a format takes it from there.
 *
 * {@snippet :
 * @ServiceProvider(value = ShaderFormat.class, attribute = "name=Toy")
 * public final class ToyShaderFormat implements ShaderFormat {
 *   public String extension() {
 *     return "toy";
 *   }
 *
 *   public ShaderCode translate(ShaderCode spirv, ShaderPlatform platform) {
 *     return new ShaderCode(ToyAssembler.assemble(spirv.bytes()), spirv.reflection());
 *   }
 * }
 * }
 *
 * <p>Import this package with {@code resolution:=optional}, so that staged games leave the compiler
 * behind.
 */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.shader.compiler;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
