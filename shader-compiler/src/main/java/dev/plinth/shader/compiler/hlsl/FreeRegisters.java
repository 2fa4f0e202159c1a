package dev.plinth.shader.compiler.hlsl;

import dev.plinth.shader.compiler.source.FunctionScanner;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gives the resources that name no register the free ones, in the order of their declarations.
 * glslang goes by the order of use, and so gives each stage and permutation other ones.
 */
final class FreeRegisters {
  private static final Pattern RESOURCE =
      Pattern.compile(
          """
          \\s*(?<attributes>(?:\\[\\s*\\[[^]]*]\\s*]\\s*)*)(?:(?:uniform|extern|const|globallycoherent)\\s+)*\
          (?<type>(?<B>cbuffer|ConstantBuffer)|(?<S>Sampler(?:Comparison)?State|sampler)\
          |(?<prefix>RW|RasterizerOrdered|Append|Consume)?\
          (?:Texture(?:[123]D|Cube)(?:MS)?(?:Array)?|(?:Structured|ByteAddress|Texture)?Buffer|tbuffer|SubpassInput(?:MS)?))\
          \\b\\s*(?:<[^;{]*>)?(?<names>[^;{]*)\
          """);
  private static final Pattern NAME =
      Pattern.compile("(\\w+)\\s*(?:\\[\\s*(\\d{1,4})\\s*])?((?:[^,(]+|\\([^)]*\\))*+)");
  private static final Pattern REGISTER =
      Pattern.compile("(?i)register\\s*\\([^)]*?\\b[btsu](\\d{1,9})\\b(?:\\s*,\\s*space0*(\\d*))?");
  private static final Pattern BINDING =
      Pattern.compile("binding\\s*\\(\\s*(\\d{1,9})\\s*(?:,\\s*0*(\\d*))?");

  /**
   * Something that needs a register.
   *
   * @param turn what glslang adds of itself comes after what is declared, as it may not exist
   */
  private record Need(String name, Registers registers, int count, int turn) {}

  private final Map<Registers, BitSet> taken = new EnumMap<>(Registers.class);
  private final List<Need> needs = new ArrayList<>(List.of(new Need("$Global", Registers.B, 1, 1)));

  private FreeRegisters() {}

  /** The binding for each such resource, by its {@link #key}. */
  static Map<String, Integer> of(String text) {
    FreeRegisters free = new FreeRegisters();
    for (FunctionScanner.Piece piece : FunctionScanner.of(text)) {
      Matcher resource = RESOURCE.matcher(text).region(piece.start(), piece.end());
      if (piece.name().isEmpty()
          && resource.lookingAt()
          && !resource.group("attributes").contains("push_constant")) {
        NAME.matcher(resource.group("names"))
            .results()
            .forEach(
                name ->
                    free.declare(
                        resource,
                        name.group(1),
                        name.group(2) == null ? 1 : Integer.parseInt(name.group(2)),
                        name.group(3)));
      }
    }
    return free.assign();
  }

  /** What tells a resource from others, given glslang's name for its variable or its block. */
  static String key(Registers registers, String name) {
    return registers + " " + name;
  }

  private void declare(Matcher resource, String name, int count, String rest) {
    Registers registers =
        resource.group("B") != null
            ? Registers.B
            : resource.group("S") != null
                ? Registers.S
                : resource.group("prefix") != null ? Registers.U : Registers.T;
    Matcher binding = BINDING.matcher(resource.group("attributes"));
    Matcher register = REGISTER.matcher(rest);
    if (binding.find()) {
      // It takes that binding in SPIR-V, which may be one of any class.
      for (Registers other : Registers.values()) {
        take(other, binding, other.numberOf(Integer.parseInt(binding.group(1))), count);
      }
    } else if (register.find()) {
      int number = Integer.parseInt(register.group(1));
      if (number >= Registers.EXPLICIT) {
        throw HlslSource.refusal(
            name + " has a register past " + (Registers.EXPLICIT - 1), "use a lower one");
      }
      take(registers, register, number, count);
    } else {
      needs.add(new Need(name, registers, count, 0));
    }
    if (registers == Registers.U && resource.group("type").endsWith("StructuredBuffer")) {
      needs.add(
          new Need(name + "@count", registers, 1, resource.group("prefix").equals("RW") ? 2 : 1));
    }
  }

  /** Notes some registers as taken, unless the place's second group names another space than 0. */
  private void take(Registers registers, Matcher place, int number, int count) {
    if ((place.group(2) == null || place.group(2).isEmpty()) && number < Registers.EXPLICIT) {
      takenOf(registers).set(number, number + count);
    }
  }

  private Map<String, Integer> assign() {
    Map<String, Integer> bindings = new HashMap<>();
    needs.sort(Comparator.comparingInt(Need::turn));
    for (Need need : needs) {
      BitSet used = takenOf(need.registers);
      int number = used.nextClearBit(0);
      while (!used.get(number, number + need.count).isEmpty()) {
        number++;
      }
      used.set(number, number + need.count);
      bindings.put(key(need.registers, need.name), need.registers.bindingOf(number));
    }
    return bindings;
  }

  private BitSet takenOf(Registers registers) {
    return taken.computeIfAbsent(registers, _ -> new BitSet());
  }
}
