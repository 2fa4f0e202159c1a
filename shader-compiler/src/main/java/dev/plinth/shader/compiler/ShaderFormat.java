package dev.plinth.shader.compiler;

import dev.plinth.shader.platform.ShaderPlatform;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Turns SPIR-V into what a shader platform loads. It is a declared service whose {@code name} is
 * the section's {@code ShaderFormat} or its {@code Language}. One that came with a platform serves
 * that platform and its children only. It is called on several threads at once.
 */
@ConsumerType
public interface ShaderFormat {
  /** The extension of its files: letters and digits, without the dot. */
  String extension();

  /**
   * All that the output depends on besides the SPIR-V and the classes of this format's bundle, such
   * as the version of an outside tool. It goes into the cache's keys. By default it is every key of
   * the section.
   */
  default String settings(ShaderPlatform platform) {
    return platform.section().entries().toString();
  }

  /**
   * The output for one shader. The same input must give the same bytes.
   *
   * @throws dev.plinth.PlinthException if the platform cannot run it; that shader alone fails
   */
  ShaderCode translate(ShaderCode spirv, ShaderPlatform platform);
}
