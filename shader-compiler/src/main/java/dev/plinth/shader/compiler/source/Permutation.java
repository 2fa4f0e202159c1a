package dev.plinth.shader.compiler.source;

import java.util.Map;
import java.util.StringJoiner;

/** One value for each of a shader's switches, in the order of their declaration. */
public record Permutation(Map<String, String> defines) {
  /** What sets its file apart: {@code .1-0-2}, or nothing for a shader without switches. */
  public String suffix() {
    return defines.isEmpty() ? "" : "." + String.join("-", defines.values());
  }

  /** Whether it has all these values. */
  boolean has(Map<String, String> values) {
    return defines.entrySet().containsAll(values.entrySet());
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(" ");
    defines.forEach((name, value) -> text.add(name + "=" + value));
    return text.toString();
  }
}
