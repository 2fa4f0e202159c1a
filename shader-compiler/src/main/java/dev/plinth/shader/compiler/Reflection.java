package dev.plinth.shader.compiler;

import java.util.List;
import java.util.Locale;

/**
 * What a program must know to feed a shader. Immutable.
 *
 * @param entryPoint the function's name in the output
 * @param workgroupSize x, y and z for a compute shader, and otherwise empty
 */
public record Reflection(
    ShaderStage stage,
    String entryPoint,
    List<Integer> workgroupSize,
    List<Variable> inputs,
    List<Variable> outputs,
    List<Resource> resources) {

  /** An input or an output, with its type as GLSL spells it. */
  public record Variable(String name, String type, int location) {}

  /** A member of a buffer, with its offset and size in bytes. */
  public record Member(String name, String type, int offset, int size) {}

  /** What a resource is. */
  public enum Kind {
    UNIFORM_BUFFER,
    STORAGE_BUFFER,
    READONLY_STORAGE_BUFFER,
    SAMPLED_IMAGE,
    IMAGE,
    SAMPLER,
    STORAGE_IMAGE,
    SUBPASS_INPUT,
    ACCELERATION_STRUCTURE,
    PUSH_CONSTANTS;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * Something to bind.
   *
   * @param slot where the output has it: its binding, unless the format has no descriptor sets
   * @param count the length of its array, 1 without one, or 0 if the length is open
   * @param size a buffer's size in bytes, without an array of open length
   */
  public record Resource(
      String name,
      Kind kind,
      int set,
      int binding,
      int slot,
      int count,
      int size,
      List<Member> members) {
    public Resource {
      members = List.copyOf(members);
    }

    /** The same resource in another slot. */
    public Resource at(int otherSlot) {
      return new Resource(name, kind, set, binding, otherSlot, count, size, members);
    }
  }

  public Reflection {
    workgroupSize = List.copyOf(workgroupSize);
    inputs = List.copyOf(inputs);
    outputs = List.copyOf(outputs);
    resources = List.copyOf(resources);
  }

  /** The same shader after a format has renamed its entry point and placed its resources. */
  public Reflection with(String otherEntryPoint, List<Resource> placed) {
    return new Reflection(stage, otherEntryPoint, workgroupSize, inputs, outputs, placed);
  }
}
