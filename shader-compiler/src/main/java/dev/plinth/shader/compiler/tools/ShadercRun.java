package dev.plinth.shader.compiler.tools;

import dev.plinth.shader.compiler.ShaderStage;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import java.util.Optional;
import org.lwjgl.util.shaderc.Shaderc;

/** One call of shaderc: its bytes unless it failed, and its log. */
record ShadercRun(Optional<byte[]> bytes, String log) {
  /** Compiles or preprocesses a text, and frees the options. */
  static ShadercRun of(
      long compiler,
      long options,
      String text,
      ShaderStage stage,
      String entry,
      boolean preprocess) {
    long result = 0;
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment terminated = arena.allocateFrom(text);
      long source = terminated.address();
      long length = terminated.byteSize() - 1;
      long name = arena.allocateFrom(Diagnostics.nameOf(0)).address();
      long function = arena.allocateFrom(entry).address();
      int kind =
          switch (stage) {
            case VERT -> Shaderc.shaderc_vertex_shader;
            case FRAG -> Shaderc.shaderc_fragment_shader;
            case COMP -> Shaderc.shaderc_compute_shader;
          };
      result =
          preprocess
              ? Shaderc.nshaderc_compile_into_preprocessed_text(
                  compiler, source, length, kind, name, function, options)
              : Shaderc.nshaderc_compile_into_spv(
                  compiler, source, length, kind, name, function, options);
      String log = Objects.toString(Shaderc.shaderc_result_get_error_message(result), "");
      if (Shaderc.shaderc_result_get_compilation_status(result)
          != Shaderc.shaderc_compilation_status_success) {
        return new ShadercRun(Optional.empty(), log);
      }
      byte[] bytes = new byte[(int) Shaderc.shaderc_result_get_length(result)];
      Objects.requireNonNull(Shaderc.shaderc_result_get_bytes(result)).get(bytes);
      return new ShadercRun(Optional.of(bytes), log);
    } finally {
      if (result != 0) {
        Shaderc.shaderc_result_release(result);
      }
      Shaderc.shaderc_compile_options_release(options);
    }
  }
}
