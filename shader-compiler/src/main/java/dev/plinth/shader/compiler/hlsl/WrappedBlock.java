package dev.plinth.shader.compiler.hlsl;

import dev.plinth.shader.compiler.spirv.Instruction;
import dev.plinth.shader.compiler.spirv.SpirvModule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;

/**
 * A {@code cbuffer} that {@link Respelling} put around one struct. Once glslang has laid it out,
 * the struct's members become the block's own, as the source has them.
 */
record WrappedBlock(SpirvModule module, int variable, int storage, Instruction struct) {
  /** How the name of such a block starts. */
  static final String PREFIX = "plinth_block_";

  static void unwrapAll(SpirvModule module) {
    for (Instruction name : module.all(Spv.SpvOpName)) {
      if (name.text(1).startsWith(PREFIX)) {
        name.setText(1, name.text(1).substring(PREFIX.length()));
        module
            .find(Spv.SpvOpTypePointer, 2, name.word(0))
            .flatMap(pointer -> module.find(Spv.SpvOpVariable, 0, pointer.word(0)))
            .ifPresent(variable -> unwrap(module, name, variable));
      }
    }
  }

  private static void unwrap(SpirvModule module, Instruction name, Instruction variable) {
    module.find(Spv.SpvOpName, 0, variable.word(1)).ifPresent(own -> own.setText(1, name.text(1)));
    Instruction block = module.find(Spv.SpvOpTypeStruct, 0, name.word(0)).orElseThrow();
    module
        .find(Spv.SpvOpTypeStruct, 0, block.word(1))
        .map(struct -> new WrappedBlock(module, variable.word(1), variable.word(2), struct))
        .ifPresent(
            wrapped -> {
              wrapped.giveMembersTo(block);
              wrapped.shortenChains();
            });
  }

  private void giveMembersTo(Instruction block) {
    block.setFrom(1, struct.from(1));
    for (int op : List.of(Spv.SpvOpMemberName, Spv.SpvOpMemberDecorate)) {
      module.code().removeIf(one -> one.op() == op && one.word(0) == block.word(0));
      for (Instruction original : module.all(op)) {
        if (original.word(0) == struct.word(0)) {
          Instruction copy = new Instruction(op, original.from(0).toArray());
          copy.set(0, block.word(0));
          module.code().add(module.code().indexOf(original), copy);
        }
      }
    }
  }

  private void shortenChains() {
    for (Instruction chain : chainsFrom(variable)) {
      if (chain.size() > 4) {
        chain.setFrom(3, chain.from(4));
      } else {
        // It points at the whole struct, which is no longer in the block.
        module.code().remove(chain);
        chainsFrom(chain.word(1)).forEach(longer -> longer.set(2, variable));
        int indexType = module.find(Spv.SpvOpConstant, 1, chain.word(3)).orElseThrow().word(0);
        module.all(Spv.SpvOpLoad).stream()
            .filter(load -> load.word(2) == chain.word(1))
            .forEach(load -> loadByMember(load, indexType));
      }
    }
  }

  private List<Instruction> chainsFrom(int base) {
    return module.all(Spv.SpvOpAccessChain).stream()
        .filter(chain -> chain.word(2) == base)
        .toList();
  }

  private void loadByMember(Instruction load, int indexType) {
    List<Instruction> globals = new ArrayList<>();
    List<Instruction> steps = new ArrayList<>();
    IntStream.Builder whole = IntStream.builder().add(load.word(0)).add(load.word(1));
    for (int member = 0; member < struct.size() - 1; member++) {
      int type = struct.word(1 + member);
      int pointer = module.newId();
      int index = module.newId();
      int place = module.newId();
      int value = module.newId();
      globals.add(new Instruction(Spv.SpvOpTypePointer, pointer, storage, type));
      globals.add(new Instruction(Spv.SpvOpConstant, indexType, index, member));
      steps.add(new Instruction(Spv.SpvOpAccessChain, pointer, place, variable, index));
      steps.add(new Instruction(Spv.SpvOpLoad, type, value, place));
      whole.add(value);
    }
    steps.add(new Instruction(Spv.SpvOpCompositeConstruct, whole.build().toArray()));
    List<Instruction> code = module.code();
    code.addAll(code.indexOf(load), steps);
    code.remove(load);
    code.addAll(code.indexOf(module.all(Spv.SpvOpFunction).getFirst()), globals);
  }
}
