package dev.plinth.shader.compiler.tools;

import dev.plinth.PlinthException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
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
final class SpirvCross implements AutoCloseable {
  private final MemoryStack stack = MemoryStack.stackPush();
  private final PointerBuffer first = stack.mallocPointer(1);
  private final PointerBuffer second = stack.mallocPointer(1);
  private final long context;
  private long compiler;

  private SpirvCross() {
    Spvc.spvc_context_create(first);
    context = first.get(0);
  }

  /** Parses a module for a back end, and frees it after some work. */
  static <T> T with(byte[] spirv, int backend, Function<SpirvCross, T> work) {
    ByteBuffer copy = MemoryUtil.memAlloc(spirv.length).put(0, spirv);
    try (SpirvCross cross = new SpirvCross()) {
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
  }

  long compiler() {
    return compiler;
  }

  /** The word that a call writes through its last argument. */
  long get(ToIntFunction<PointerBuffer> call) {
    check(call.applyAsInt(first));
    return first.get(0);
  }

  /** The variables of one {@code SPVC_RESOURCE_TYPE} in a list of resources. */
  Iterable<SpvcReflectedResource> variables(long resources, int type) {
    long list =
        get(out -> Spvc.spvc_resources_get_resource_list_for_type(resources, type, out, second));
    return second.get(0) == 0 ? List.of() : SpvcReflectedResource.create(list, (int) second.get(0));
  }

  /** Joins each texture with each sampler that reads it, for a language that has only the pair. */
  Iterable<SpvcCombinedImageSampler> combineSamplers() {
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

  int sizeOf(long struct, int member) {
    return (int)
        get(
            out ->
                Spvc.spvc_compiler_get_declared_struct_member_size(compiler, struct, member, out));
  }

  int offsetOf(long struct, int member) {
    try (MemoryStack frame = stack.push()) {
      IntBuffer offset = frame.mallocInt(1);
      check(Spvc.spvc_compiler_type_struct_member_offset(compiler, struct, member, offset));
      return offset.get(0);
    }
  }

  /** The module as source text, under values for some {@code SPVC_COMPILER_OPTION}s. */
  String emit(Map<Integer, Integer> values) {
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
      throw new PlinthException(
          "shader-translation",
          String.valueOf(Spvc.spvc_context_get_last_error_string(context)).replaceFirst("\\.$", ""),
          "guard that code with a capability");
    }
  }
}
