package dev.plinth.shader.compiler.spirv;

import dev.plinth.PlinthException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.spvc.Spv;
import org.lwjgl.util.spvc.Spvc;
import org.lwjgl.util.spvc.SpvcCombinedImageSampler;
import org.lwjgl.util.spvc.SpvcReflectedResource;

/** One module inside SPIRV-Cross, for one thread. */
public final class SpirvCross implements AutoCloseable {
  private final MemoryStack stack = MemoryStack.stackPush();
  private final PointerBuffer first = stack.mallocPointer(1);
  private final PointerBuffer second = stack.mallocPointer(1);
  private final long context;
  private long compiler;
  private long resources;
  private boolean hlsl;
  private final Map<Integer, Integer> baseTypes = new HashMap<>();

  private SpirvCross() {
    Spvc.spvc_context_create(first);
    context = first.get(0);
  }

  /** Parses a module for a back end, and frees it after some work. */
  public static <T> T with(byte[] spirv, int backend, Function<SpirvCross, T> work) {
    ByteBuffer copy = MemoryUtil.memAlloc(spirv.length).put(0, spirv);
    try (SpirvCross cross = new SpirvCross()) {
      cross.hlsl = SpirvModule.isFromHlsl(spirv);
      cross.parse(copy.asIntBuffer(), backend);
      return work.apply(cross);
    } finally {
      MemoryUtil.memFree(copy);
    }
  }

  private void parse(IntBuffer words, int backend) {
    check(Spvc.spvc_context_parse_spirv(context, words, words.remaining(), second));
    int mode = Spvc.SPVC_CAPTURE_MODE_TAKE_OWNERSHIP;
    compiler =
        get(out -> Spvc.spvc_context_create_compiler(context, backend, second.get(0), mode, out));
    resources = get(out -> Spvc.spvc_compiler_create_shader_resources(compiler, out));
  }

  public long compiler() {
    return compiler;
  }

  /** The word that a call writes through its last argument. */
  private long get(ToIntFunction<PointerBuffer> call) {
    check(call.applyAsInt(first));
    return first.get(0);
  }

  /** The variables of one {@code SPVC_RESOURCE_TYPE}. */
  public Iterable<SpvcReflectedResource> variables(int type) {
    long list =
        get(out -> Spvc.spvc_resources_get_resource_list_for_type(resources, type, out, second));
    Iterable<SpvcReflectedResource> variables =
        second.get(0) == 0 ? List.of() : SpvcReflectedResource.create(list, (int) second.get(0));
    variables.forEach(variable -> baseTypes.put(variable.id(), variable.base_type_id()));
    return variables;
  }

  /** The id of the type, without its arrays, of a variable that {@link #variables} gave. */
  public int baseTypeOf(int variable) {
    return Objects.requireNonNull(baseTypes.get(variable));
  }

  /** Whether such a variable is a buffer that is read as a texture. */
  public boolean isTexelBuffer(int image) {
    return Spvc.spvc_type_get_image_dimension(type(baseTypeOf(image))) == Spv.SpvDimBuffer;
  }

  /** The handle of a type. */
  public long type(int id) {
    return Spvc.spvc_compiler_get_type_handle(compiler, id);
  }

  public String name(int id) {
    return Objects.toString(Spvc.spvc_compiler_get_name(compiler, id), "");
  }

  /** A resource's name in the source. In HLSL several buffers may share a block, and its name. */
  String declaredName(SpvcReflectedResource variable) {
    return hlsl && !name(variable.id()).isEmpty() ? name(variable.id()) : variable.nameString();
  }

  public String memberName(int struct, int member) {
    return Objects.toString(Spvc.spvc_compiler_get_member_name(compiler, struct, member), "");
  }

  public void rename(int id, String name) {
    Spvc.spvc_compiler_set_name(compiler, id, name);
  }

  public void renameEntryPoint(String from, String to) {
    int model = Spvc.spvc_compiler_get_execution_model(compiler);
    check(Spvc.spvc_compiler_rename_entry_point(compiler, from, to, model));
  }

  /** Gives a variable a binding in set 0. */
  public void bind(int variable, int binding) {
    Spvc.spvc_compiler_set_decoration(compiler, variable, Spv.SpvDecorationDescriptorSet, 0);
    Spvc.spvc_compiler_set_decoration(compiler, variable, Spv.SpvDecorationBinding, binding);
  }

  /** Whether the shader reads a {@code SpvBuiltIn}. */
  public boolean reads(int builtIn) {
    Spvc.spvc_compiler_update_active_builtins(compiler);
    return Spvc.spvc_compiler_has_active_builtin(compiler, builtIn, Spv.SpvStorageClassInput);
  }

  /** Joins each texture with each sampler that reads it, for a language that has only the pair. */
  public Iterable<SpvcCombinedImageSampler> combineSamplers() {
    check(Spvc.spvc_compiler_build_dummy_sampler_for_combined_images(compiler, stack.mallocInt(1)));
    check(Spvc.spvc_compiler_build_combined_image_samplers(compiler));
    long list = get(out -> Spvc.spvc_compiler_get_combined_image_samplers(compiler, out, second));
    return second.get(0) == 0
        ? List.of()
        : SpvcCombinedImageSampler.create(list, (int) second.get(0));
  }

  boolean isReadOnly(int buffer) {
    long list =
        get(out -> Spvc.spvc_compiler_get_buffer_block_decorations(compiler, buffer, out, second));
    return LongStream.range(0, second.get(0))
        .anyMatch(
            i -> MemoryUtil.memGetInt(list + Integer.BYTES * i) == Spv.SpvDecorationNonWritable);
  }

  public int sizeOf(long struct, int member) {
    return (int)
        get(
            out ->
                Spvc.spvc_compiler_get_declared_struct_member_size(compiler, struct, member, out));
  }

  public int offsetOf(long struct, int member) {
    try (MemoryStack frame = stack.push()) {
      IntBuffer offset = frame.mallocInt(1);
      check(Spvc.spvc_compiler_type_struct_member_offset(compiler, struct, member, offset));
      return offset.get(0);
    }
  }

  /** The module as source text, under values for some {@code SPVC_COMPILER_OPTION}s. */
  public String emit(Map<Integer, Integer> values) {
    long options = get(out -> Spvc.spvc_compiler_create_compiler_options(compiler, out));
    values.forEach(
        (option, value) -> check(Spvc.spvc_compiler_options_set_uint(options, option, value)));
    check(Spvc.spvc_compiler_install_compiler_options(compiler, options));
    return MemoryUtil.memUTF8(get(out -> Spvc.spvc_compiler_compile(compiler, out)));
  }

  @Override
  public void close() {
    Spvc.spvc_context_destroy(context);
    stack.close();
  }

  private void check(int status) {
    if (status != Spvc.SPVC_SUCCESS) {
      String cause = String.valueOf(Spvc.spvc_context_get_last_error_string(context));
      throw new PlinthException(
          "shader-translation",
          // It says this of every buffer that has an offset of its own.
          cause
              .replaceFirst("^Push constant block (?=cannot be expressed)", "A buffer ")
              .replaceFirst("\\.$", ""),
          "guard that code with a capability");
    }
  }
}
