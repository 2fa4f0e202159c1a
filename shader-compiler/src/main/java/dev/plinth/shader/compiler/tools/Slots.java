package dev.plinth.shader.compiler.tools;

import dev.plinth.shader.compiler.Reflection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.lwjgl.util.spvc.Spv;
import org.lwjgl.util.spvc.Spvc;

/** Places resources for a language that has files of registers instead of descriptor sets. */
final class Slots {
  private final Set<String> taken = new HashSet<>();
  private final List<Reflection.Resource> placed = new ArrayList<>();
  private final SpirvCross cross;

  Slots(SpirvCross cross) {
    this.cross = cross;
  }

  /**
   * Gives a variable the first slot at or after the preferred one that is free in all its register
   * files.
   *
   * @param files a letter for each; none for a plain uniform, which gets the slot -1
   */
  void place(int id, Reflection.Resource resource, String files, int wished) {
    if (files.isEmpty()) {
      placed.add(resource.at(-1));
      return;
    }
    int slot = wished;
    while (!Collections.disjoint(taken, registers(files, slot, resource.count()))) {
      slot++;
    }
    taken.addAll(registers(files, slot, resource.count()));
    Spvc.spvc_compiler_set_decoration(cross.compiler(), id, Spv.SpvDecorationDescriptorSet, 0);
    Spvc.spvc_compiler_set_decoration(cross.compiler(), id, Spv.SpvDecorationBinding, slot);
    placed.add(resource.at(slot));
  }

  List<Reflection.Resource> placed() {
    return placed;
  }

  private static List<String> registers(String files, int slot, int count) {
    List<String> registers = new ArrayList<>();
    for (int i = 0; i < Math.clamp(count, 1, 4096); i++) {
      for (int file = 0; file < files.length(); file++) {
        registers.add(files.charAt(file) + Integer.toString(slot + i));
      }
    }
    return registers;
  }
}
