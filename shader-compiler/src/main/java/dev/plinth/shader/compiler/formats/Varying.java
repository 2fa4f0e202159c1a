package dev.plinth.shader.compiler.formats;

/**
 * A scalar or a vector in one register of a {@link Signature}. A stage that skips it cannot know
 * its type, so integers travel as floats too where they fit: in halves, which a float holds
 * exactly.
 *
 * @param value the HLSL expression that holds it
 */
record Varying(String value, String scalar, int size) {
  String declaration(String mode, String name) {
    boolean flat = isInteger() && !mode.contains("nointerpolation");
    return (flat ? "nointerpolation " : "")
        + mode
        + (isInteger() && !isHalved() ? scalar : "float")
        + "4 "
        + name;
  }

  String store(String register) {
    if (isHalved()) {
      String bits = size == 1 ? "uint2(" + value + ", 0)" : "uint2(" + value + ")";
      return "%s = float4(%s & 65535u, %s >> 16u);".formatted(register, bits, bits);
    }
    String type = isInteger() ? scalar : "float";
    return register
        + " = "
        + (size == 4 ? value : type + "4(" + value + ", 0".repeat(4 - size) + ")")
        + ";";
  }

  String load(String register) {
    String low = register + "." + "xyzw".substring(0, size);
    if (isHalved()) {
      String width = size == 1 ? "" : "2";
      String high = register + "." + "zw".substring(0, size);
      return "%s = %s%s(uint%s(%s) | (uint%s(%s) << 16u));"
          .formatted(value, scalar, width, width, low, width, high);
    }
    return value + " = " + (size == 4 ? register : low) + ";";
  }

  private boolean isInteger() {
    return scalar.endsWith("int");
  }

  private boolean isHalved() {
    return isInteger() && size <= 2;
  }
}
