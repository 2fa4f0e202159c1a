package dev.plinth.platform.xxx;

import static java.nio.charset.StandardCharsets.UTF_8;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.plinth.PlinthException;
import dev.plinth.shader.compiler.Reflection;
import dev.plinth.shader.compiler.ShaderCode;
import dev.plinth.shader.compiler.ShaderFormat;
import dev.plinth.shader.platform.ShaderPlatform;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/**
 * The console's shader container, in big-endian words: {@code XXXS}, the version 1, the wave size,
 * the number of words of code, and then the SPIR-V.
 */
@ServiceProvider(value = ShaderFormat.class, attribute = "name=XXX")
public final class XXXShaderFormat implements ShaderFormat {
  private static final int VERSION = 1;
  private static final int HEADER_BYTES = 16;

  @Override
  public String extension() {
    return "xxxs";
  }

  @Override
  public String settings(ShaderPlatform platform) {
    return platform.number("MaximumWaveSize") + " " + platform.number("MaxSamplers");
  }

  @Override
  public ShaderCode translate(ShaderCode spirv, ShaderPlatform platform) {
    int samplers =
        spirv.reflection().resources().stream()
            .filter(
                resource ->
                    resource.kind() == Reflection.Kind.SAMPLER
                        || resource.kind() == Reflection.Kind.SAMPLED_IMAGE)
            .mapToInt(Reflection.Resource::count)
            .sum();
    if (samplers > platform.number("MaxSamplers")) {
      throw new PlinthException(
          "shader-translation",
          "it has " + samplers + " samplers, and the console has " + platform.number("MaxSamplers"),
          "share samplers between textures");
    }
    IntBuffer words = ByteBuffer.wrap(spirv.bytes()).order(ByteOrder.nativeOrder()).asIntBuffer();
    ByteBuffer container = ByteBuffer.allocate(HEADER_BYTES + spirv.bytes().length);
    container
        .put("XXXS".getBytes(UTF_8))
        .putInt(VERSION)
        .putInt((int) platform.number("MaximumWaveSize"));
    container.putInt(words.remaining()).asIntBuffer().put(words);
    return new ShaderCode(container.array(), spirv.reflection());
  }
}
