package dev.plinth.shader.compiler.spirv;

import dev.plinth.shader.compiler.Reflection;
import dev.plinth.shader.compiler.ShaderStage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;
import org.lwjgl.util.spvc.Spvc;
import org.lwjgl.util.spvc.SpvcReflectedResource;

/** Reads a module's interface. */
public final class Reflector {
  private final SpirvCross cross;
  private final long compiler;

  public Reflector(SpirvCross cross) {
    this.cross = cross;
    compiler = cross.compiler();
  }

  /** The interface of some SPIR-V, with each resource in the slot of its binding. */
  public static Reflection reflect(byte[] spirv, ShaderStage stage, String entry) {
    return SpirvCross.with(
        spirv, Spvc.SPVC_BACKEND_NONE, cross -> new Reflector(cross).reflect(stage, entry));
  }

  /** The resources by their ids, kind by kind. */
  public Map<Integer, Reflection.Resource> resources() {
    Map<Integer, Reflection.Resource> resources = new LinkedHashMap<>();
    for (Reflection.Kind kind : Reflection.Kind.values()) {
      for (SpvcReflectedResource variable : cross.variables(typeOf(kind))) {
        boolean storage = typeOf(kind) == Spvc.SPVC_RESOURCE_TYPE_STORAGE_BUFFER;
        if (!storage
            || cross.isReadOnly(variable.id())
                == (kind == Reflection.Kind.READONLY_STORAGE_BUFFER)) {
          resources.put(variable.id(), resource(kind, variable));
        }
      }
    }
    return resources;
  }

  private Reflection reflect(ShaderStage stage, String entry) {
    return new Reflection(
        stage,
        entry,
        IntStream.range(0, stage == ShaderStage.COMP ? 3 : 0)
            .mapToObj(
                axis ->
                    Spvc.spvc_compiler_get_execution_mode_argument_by_index(
                        compiler, Spv.SpvExecutionModeLocalSize, axis))
            .toList(),
        variables(Spvc.SPVC_RESOURCE_TYPE_STAGE_INPUT),
        variables(Spvc.SPVC_RESOURCE_TYPE_STAGE_OUTPUT),
        List.copyOf(resources().values()));
  }

  private List<Reflection.Variable> variables(int type) {
    List<Reflection.Variable> variables = new ArrayList<>();
    for (SpvcReflectedResource variable : cross.variables(type)) {
      int location = decoration(variable, Spv.SpvDecorationLocation);
      variables.add(
          new Reflection.Variable(variable.nameString(), spelling(variable.type_id()), location));
    }
    variables.sort(Comparator.comparingInt(Reflection.Variable::location));
    return variables;
  }

  private Reflection.Resource resource(Reflection.Kind kind, SpvcReflectedResource variable) {
    long base = cross.type(variable.base_type_id());
    List<Reflection.Member> members = new ArrayList<>();
    int end = 0;
    for (int i = 0; i < Spvc.spvc_type_get_num_member_types(base); i++) {
      int size = cross.sizeOf(base, i);
      int offset = cross.offsetOf(base, i);
      String name = cross.memberName(variable.base_type_id(), i);
      members.add(
          new Reflection.Member(
              name, spelling(Spvc.spvc_type_get_member_type(base, i)), offset, size));
      end = Math.max(end, offset + size);
    }
    int binding = decoration(variable, Spv.SpvDecorationBinding);
    return new Reflection.Resource(
        cross.declaredName(variable),
        kind,
        decoration(variable, Spv.SpvDecorationDescriptorSet),
        binding,
        binding,
        lengths(cross.type(variable.type_id())).stream().reduce(1, (a, b) -> a * b),
        end,
        members);
  }

  private int decoration(SpvcReflectedResource variable, int which) {
    return Spvc.spvc_compiler_get_decoration(compiler, variable.id(), which);
  }

  /** The lengths of an array, outermost first. One that is open or specialised gives 0. */
  private List<Integer> lengths(long type) {
    List<Integer> lengths = new ArrayList<>();
    for (int i = Spvc.spvc_type_get_num_array_dimensions(type) - 1; i >= 0; i--) {
      lengths.add(
          Spvc.spvc_type_array_dimension_is_literal(type, i)
              ? Spvc.spvc_type_get_array_dimension(type, i)
              : 0);
    }
    return lengths;
  }

  private String spelling(int id) {
    long type = cross.type(id);
    List<String> scalarAndPrefix =
        switch (Spvc.spvc_type_get_basetype(type)) {
          case Spvc.SPVC_BASETYPE_BOOLEAN -> List.of("bool", "b");
          case Spvc.SPVC_BASETYPE_INT32 -> List.of("int", "i");
          case Spvc.SPVC_BASETYPE_UINT32 -> List.of("uint", "u");
          case Spvc.SPVC_BASETYPE_FP32 -> List.of("float", "");
          case Spvc.SPVC_BASETYPE_FP64 -> List.of("double", "d");
          case Spvc.SPVC_BASETYPE_FP16 -> sized("float", type);
          case Spvc.SPVC_BASETYPE_INT8, Spvc.SPVC_BASETYPE_INT16, Spvc.SPVC_BASETYPE_INT64 ->
              sized("int", type);
          case Spvc.SPVC_BASETYPE_UINT8, Spvc.SPVC_BASETYPE_UINT16, Spvc.SPVC_BASETYPE_UINT64 ->
              sized("uint", type);
          default -> List.of("struct", "");
        };
    int rows = Spvc.spvc_type_get_vector_size(type);
    int columns = Spvc.spvc_type_get_columns(type);
    String shape =
        columns == 1 ? "vec" + rows : "mat" + columns + (columns == rows ? "" : "x" + rows);
    StringBuilder text =
        new StringBuilder(
            rows == 1 ? scalarAndPrefix.getFirst() : scalarAndPrefix.getLast() + shape);
    lengths(type).forEach(length -> text.append(length == 0 ? "[]" : "[" + length + "]"));
    return text.toString();
  }

  private static List<String> sized(String word, long type) {
    int bits = Spvc.spvc_type_get_bit_width(type);
    return List.of(word + bits + "_t", word.substring(0, 1) + bits);
  }

  private static int typeOf(Reflection.Kind kind) {
    return switch (kind) {
      case UNIFORM_BUFFER -> Spvc.SPVC_RESOURCE_TYPE_UNIFORM_BUFFER;
      case STORAGE_BUFFER, READONLY_STORAGE_BUFFER -> Spvc.SPVC_RESOURCE_TYPE_STORAGE_BUFFER;
      case SAMPLED_IMAGE -> Spvc.SPVC_RESOURCE_TYPE_SAMPLED_IMAGE;
      case IMAGE -> Spvc.SPVC_RESOURCE_TYPE_SEPARATE_IMAGE;
      case SAMPLER -> Spvc.SPVC_RESOURCE_TYPE_SEPARATE_SAMPLERS;
      case STORAGE_IMAGE -> Spvc.SPVC_RESOURCE_TYPE_STORAGE_IMAGE;
      case SUBPASS_INPUT -> Spvc.SPVC_RESOURCE_TYPE_SUBPASS_INPUT;
      case ACCELERATION_STRUCTURE -> Spvc.SPVC_RESOURCE_TYPE_ACCELERATION_STRUCTURE;
      case PUSH_CONSTANTS -> Spvc.SPVC_RESOURCE_TYPE_PUSH_CONSTANT;
    };
  }
}
