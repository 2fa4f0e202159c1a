package dev.plinth.shader.compiler.formats;

import dev.plinth.shader.compiler.ShaderCode;
import dev.plinth.shader.compiler.ShaderFormat;
import dev.plinth.shader.compiler.spirv.SpirvCross;
import dev.plinth.shader.compiler.spirv.SpirvModule;
import dev.plinth.shader.platform.ShaderPlatform;
import org.lwjgl.util.spvc.Spvc;

/** SPIR-V as it is, once it is known that Vulkan can read its buffers. */
record SpirvFormat() implements ShaderFormat {
  @Override
  public String extension() {
    return "spv";
  }

  @Override
  public String settings(ShaderPlatform platform) {
    return "";
  }

  @Override
  public ShaderCode translate(ShaderCode spirv, ShaderPlatform platform) {
    if (!SpirvModule.isFromHlsl(spirv.bytes())) {
      return spirv;
    }
    return SpirvCross.with(
        spirv.bytes(),
        Spvc.SPVC_BACKEND_NONE,
        cross -> {
          new Packing(cross, "Vulkan", false).check();
          return spirv;
        });
  }
}
