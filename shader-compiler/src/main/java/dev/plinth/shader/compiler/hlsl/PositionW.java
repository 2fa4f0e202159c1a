package dev.plinth.shader.compiler.hlsl;

import dev.plinth.shader.compiler.spirv.Instruction;
import dev.plinth.shader.compiler.spirv.SpirvModule;
import java.util.List;
import java.util.Optional;
import org.lwjgl.util.spvc.Spv;

/**
 * Gives a pixel shader's {@code SV_Position.w} HLSL's meaning, the w of clip space. SPIR-V's {@code
 * FragCoord} has its reciprocal, and shaderc has no way to ask glslang for the other.
 */
record PositionW(SpirvModule module, int variable, int vector, int scalar) {
  private static final int W = 3;

  static void invert(SpirvModule module) {
    for (Instruction builtIn : module.decorations(Spv.SpvDecorationBuiltIn)) {
      if (builtIn.word(2) == Spv.SpvBuiltInFragCoord) {
        module
            .find(Spv.SpvOpTypeVector, 0, HlslSource.typeOf(module, builtIn.word(0)))
            .filter(type -> type.word(2) > W)
            .map(type -> new PositionW(module, builtIn.word(0), type.word(0), type.word(1)))
            .ifPresent(PositionW::invertLoads);
      }
    }
  }

  private void invertLoads() {
    List<Instruction> code = module.code();
    int one = module.newId();
    code.add(
        code.indexOf(module.all(Spv.SpvOpFunction).getFirst()),
        new Instruction(Spv.SpvOpConstant, scalar, one, Float.floatToIntBits(1)));
    List<Instruction> chains =
        module.all(Spv.SpvOpAccessChain).stream()
            .filter(chain -> chain.word(2) == variable)
            .toList();
    for (Instruction load : module.all(Spv.SpvOpLoad)) {
      Optional<Instruction> chain =
          chains.stream().filter(each -> each.word(1) == load.word(2)).findFirst();
      if (load.word(2) == variable) {
        code.addAll(code.indexOf(load), inverted(load.word(1), one));
        code.remove(load);
      } else if (chain.isPresent()) {
        int whole = module.newId();
        code.addAll(code.indexOf(load), inverted(whole, one));
        code.set(
            code.indexOf(load),
            new Instruction(
                Spv.SpvOpVectorExtractDynamic, scalar, load.word(1), whole, chain.get().word(3)));
      }
    }
  }

  private List<Instruction> inverted(int result, int one) {
    int given = module.newId();
    int reciprocal = module.newId();
    int w = module.newId();
    return List.of(
        new Instruction(Spv.SpvOpLoad, vector, given, variable),
        new Instruction(Spv.SpvOpCompositeExtract, scalar, reciprocal, given, W),
        new Instruction(Spv.SpvOpFDiv, scalar, w, one, reciprocal),
        new Instruction(Spv.SpvOpCompositeInsert, vector, result, w, given, W));
  }
}
