package dev.plinth.shader.compiler.formats;

import dev.plinth.PlinthException;
import dev.plinth.shader.compiler.Reflection.Resource;
import dev.plinth.shader.compiler.hlsl.Registers;
import java.util.ArrayList;
import java.util.List;

/**
 * The slots of one shader, in a language that numbers each kind of resource apart. A slot follows
 * from the declaration alone, so that all stages and permutations agree on it. Nothing ever moves
 * to make room: a clash is an error.
 */
final class Slots {
  /**
   * The slots that some kinds of resource share.
   *
   * @param name what a user calls one of them
   */
  record Bank(String name, int size) {
    /**
     * Larger banks hold any binding that is usual. In the small ones, bindings come round again.
     */
    int wrap(int slot) {
      return size > 32 ? slot : slot % (size > 16 ? 32 : 16);
    }
  }

  private record Claim(Bank bank, int first, long end, Resource resource) {}

  private final List<Claim> claims = new ArrayList<>();
  private final List<Resource> placed = new ArrayList<>();
  private final boolean hlsl;
  private final int perSet;

  /**
   * None is taken yet.
   *
   * @param hlsl whether the bindings stand for HLSL's registers
   * @param perSet how far each set starts after the one before
   */
  Slots(boolean hlsl, int perSet) {
    this.hlsl = hlsl;
    this.perSet = perSet;
  }

  /** Whether the source was HLSL. */
  boolean areRegisters() {
    return hlsl;
  }

  /** The slot that a declaration asks for. */
  int of(Resource resource) {
    return of(resource, 0, 0);
  }

  /** The same in a bank that several of HLSL's classes share, given where t and u start in it. */
  int of(Resource resource, int firstT, int firstU) {
    Registers registers = Registers.of(resource);
    int first = registers == Registers.T ? firstT : registers == Registers.U ? firstU : 0;
    return resource.set() * perSet
        + (hlsl ? first + registers.numberOf(resource.binding()) : resource.binding());
  }

  /**
   * Puts a resource in the same slot of some banks, and returns that.
   *
   * @throws PlinthException if it is taken, or past the end
   */
  int place(Resource resource, int wanted, Bank... banks) {
    int slot = wanted;
    for (Bank bank : banks) {
      slot = bank.wrap(slot);
    }
    return placeExactly(resource, slot, banks);
  }

  /** The same for a slot that the text already has. */
  int placeExactly(Resource resource, int slot, Bank... banks) {
    for (Bank bank : banks) {
      claim(
          new Claim(
              bank,
              slot,
              resource.count() == 0 ? bank.size : (long) slot + resource.count(),
              resource));
    }
    placed.add(resource.at(slot));
    return slot;
  }

  /** The resources so far, each in its slot. */
  List<Resource> placed() {
    return placed;
  }

  static PlinthException clash(Resource earlier, Resource later, String place) {
    return new PlinthException(
        "shader-slot",
        "%s and %s both need %s".formatted(describe(earlier), describe(later), place),
        "give one of them another binding or register");
  }

  private void claim(Claim claim) {
    if (Math.max(claim.first + 1, claim.end) > claim.bank.size) {
      throw new PlinthException(
          "shader-slot",
          "%s needs %s %s, and the last is %s"
              .formatted(
                  describe(claim.resource),
                  claim.bank.name,
                  Math.max(claim.first, claim.end - 1),
                  claim.bank.size - 1),
          "give it a lower set, binding or register");
    }
    for (Claim other : claims) {
      if (other.bank.equals(claim.bank) && other.first < claim.end && claim.first < other.end) {
        throw clash(
            other.resource,
            claim.resource,
            claim.bank.name + " " + Math.max(other.first, claim.first));
      }
    }
    claims.add(claim);
  }

  private static String describe(Resource resource) {
    return resource.name()
        + (resource.count() == 1
            ? ""
            : resource.count() == 0 ? "[]" : "[" + resource.count() + "]");
  }
}
