package dev.plinth.shader.compiler.hlsl;

import dev.plinth.shader.compiler.Reflection.Resource;

/**
 * HLSL's classes of register, and the bindings that they stand for. Each class has 16 bindings in
 * every run of 64, so no two registers share one: {@code t0} is 16, and {@code t16} is 80.
 */
public enum Registers {
  B(0),
  T(1),
  S(2),
  U(3);

  /** What sets a {@code vk::binding} apart from a register, in the bindings that glslang gives. */
  static final int EXPLICIT = 4096;

  private static final int RUN = 16;
  private static final int ROUND = 4 * RUN;

  private final int position;

  Registers(int position) {
    this.position = position;
  }

  /** The class of a resource. */
  public static Registers of(Resource resource) {
    return switch (resource.kind()) {
      case UNIFORM_BUFFER, PUSH_CONSTANTS -> B;
      case SAMPLER -> S;
      case STORAGE_BUFFER, STORAGE_IMAGE -> U;
      default -> T;
    };
  }

  /** What glslang is told to add to a register of this class. */
  public int base() {
    return position * 2 * EXPLICIT;
  }

  /** The register that a binding stands for. One of another class is its own number. */
  public int numberOf(int binding) {
    return binding % ROUND / RUN == position ? binding / ROUND * RUN + binding % RUN : binding;
  }

  int bindingOf(int number) {
    return number / RUN * ROUND + position * RUN + number % RUN;
  }

  /** The class whose {@link #base} is in a binding that glslang gave. */
  static Registers ofGiven(int given) {
    return values()[given / (2 * EXPLICIT) % 4];
  }

  /** The binding that such a one stands for. */
  static int settle(int given) {
    int number = given % (2 * EXPLICIT);
    return number >= EXPLICIT ? number - EXPLICIT : ofGiven(given).bindingOf(number);
  }
}
