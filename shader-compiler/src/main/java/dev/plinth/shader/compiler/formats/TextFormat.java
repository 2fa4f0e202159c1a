package dev.plinth.shader.compiler.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.shader.compiler.Reflection;
import dev.plinth.shader.compiler.ShaderCode;
import dev.plinth.shader.compiler.ShaderFormat;
import dev.plinth.shader.compiler.ShaderStage;
import dev.plinth.shader.compiler.spirv.SpirvCross;
import dev.plinth.shader.compiler.spirv.SpirvModule;
import dev.plinth.shader.platform.ShaderPlatform;

/** A language that SPIRV-Cross writes. It is a record, whose components are all its settings. */
sealed interface TextFormat extends ShaderFormat permits GlslFormat, HlslFormat, MslFormat {
  /** Its {@code SPVC_BACKEND}. */
  int backend();

  /** How many slots a set has. */
  int perSet();

  /** Places the module's resources, and gives its text. */
  String write(SpirvCross cross, SpirvModule module, ShaderStage stage, Slots slots);

  default String entryPoint() {
    return "main";
  }

  @Override
  default String settings(ShaderPlatform platform) {
    return toString();
  }

  @Override
  default ShaderCode translate(ShaderCode spirv, ShaderPlatform platform) {
    Reflection reflection = spirv.reflection();
    SpirvModule module = new SpirvModule(spirv.bytes());
    Constructs.refuseDebugPrint(module);
    if (reflection.stage() == ShaderStage.FRAG) {
      // The vertex shader need not write them, and the optimiser would take them out too.
      module.dropUnreadInputs();
    }
    Slots slots = new Slots(SpirvModule.isFromHlsl(spirv.bytes()), perSet());
    String text =
        SpirvCross.with(
            module.bytes(),
            backend(),
            cross -> {
              cross.renameEntryPoint(reflection.entryPoint(), entryPoint());
              return write(cross, module, reflection.stage(), slots);
            });
    return new ShaderCode(text.getBytes(UTF_8), reflection.with(entryPoint(), slots.placed()));
  }
}
