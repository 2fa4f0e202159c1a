package dev.plinth.shader.compiler.tools;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.paths.Directories;
import dev.plinth.sdl.Natives;
import dev.plinth.shader.compiler.ShaderStage;
import dev.plinth.shader.compiler.source.Includes;
import dev.plinth.shader.compiler.source.SourceText;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.lwjgl.Version;
import org.lwjgl.util.shaderc.Shaderc;
import org.lwjgl.util.shaderc.ShadercIncludeResolve;
import org.lwjgl.util.shaderc.ShadercIncludeResultRelease;

/** GLSL and HLSL to SPIR-V, by shaderc. Making one loads the library. Safe on any thread. */
public final class FrontEnd implements AutoCloseable {
  /** LWJGL's version, which fixes those of shaderc and SPIRV-Cross. Reading it loads neither. */
  public static final String VERSION =
      Version.VERSION_MAJOR + "." + Version.VERSION_MINOR + "." + Version.VERSION_REVISION;

  /** HLSL's b, t, s and u registers each get this many bindings, in that order. */
  static final int REGISTERS = 16;

  private static final ThreadLocal<IncludeCallback> ANSWERS = new ThreadLocal<>();

  /**
   * All that decides the SPIR-V besides the text.
   *
   * @param vulkanMinor the {@code x} of the Vulkan 1.x to compile for
   */
  public record Settings(
      ShaderStage stage, boolean hlsl, String entry, int vulkanMinor, boolean optimize) {
    /** The same as text, for a key. */
    public String key() {
      return stage + " " + hlsl + " " + entry + " " + vulkanMinor + " " + optimize;
    }
  }

  /**
   * A shader to read.
   *
   * @param textOf what stands for each file; line numbers are right only if it keeps them
   */
  public record Input(
      Includes shader,
      Function<SourceText, String> textOf,
      Map<String, String> defines,
      Settings settings) {}

  /** What a run gave: its bytes unless it failed, and its errors or warnings. */
  public record Output(Optional<byte[]> bytes, List<Problem> problems) {}

  private final long compiler = Shaderc.shaderc_compiler_initialize();
  private final ShadercIncludeResolve resolve =
      ShadercIncludeResolve.create(
          (_, path, type, from, _) ->
              ANSWERS.get().answer(from, type == Shaderc.shaderc_include_type_relative, path));
  // The answers are freed together when their run ends.
  private final ShadercIncludeResultRelease release =
      ShadercIncludeResultRelease.create((_, _) -> {});

  private FrontEnd() {}

  /**
   * Loads the installation's library.
   *
   * @throws PlinthException if it has none for this machine
   */
  public static FrontEnd load(Directories directories) {
    try {
      Natives.locate(directories);
      return new FrontEnd();
    } catch (LinkageError e) {
      throw new PlinthException(
          Problem.of(
              "shader-tools",
              "shaderc cannot be loaded: " + e.getMessage(),
              "use a full installation, on a system that it has natives for"),
          e);
    }
  }

  /** The shader's text after its includes, conditions and macros. */
  public Output preprocess(Input input) {
    return run(input, true);
  }

  /** The shader's SPIR-V. */
  public Output compile(Input input) {
    Output output = run(input, false);
    return input.settings.optimize
        ? new Output(output.bytes.map(SourceLines::strip), output.problems)
        : output;
  }

  @Override
  public void close() {
    Shaderc.shaderc_compiler_release(compiler);
    resolve.free();
    release.free();
  }

  private Output run(Input input, boolean preprocess) {
    Settings settings = input.settings;
    long options = options(input.defines, settings);
    long result = 0;
    try (Arena arena = Arena.ofConfined()) {
      IncludeCallback asked = new IncludeCallback(input, arena);
      ANSWERS.set(asked);
      MemorySegment terminated = arena.allocateFrom(input.textOf.apply(input.shader.file(0)));
      long source = terminated.address();
      long length = terminated.byteSize() - 1;
      long name = arena.allocateFrom(Diagnostics.nameOf(0)).address();
      long entry = arena.allocateFrom(settings.entry).address();
      int kind =
          switch (settings.stage) {
            case VERT -> Shaderc.shaderc_vertex_shader;
            case FRAG -> Shaderc.shaderc_fragment_shader;
            case COMP -> Shaderc.shaderc_compute_shader;
          };
      result =
          preprocess
              ? Shaderc.nshaderc_compile_into_preprocessed_text(
                  compiler, source, length, kind, name, entry, options)
              : Shaderc.nshaderc_compile_into_spv(
                  compiler, source, length, kind, name, entry, options);
      boolean good =
          Shaderc.shaderc_result_get_compilation_status(result)
              == Shaderc.shaderc_compilation_status_success;
      String log = Objects.toString(Shaderc.shaderc_result_get_error_message(result), "");
      List<Problem> problems = Diagnostics.of(log, good, input.shader, asked.refusal());
      if (!good) {
        return new Output(Optional.empty(), problems);
      }
      byte[] bytes = new byte[(int) Shaderc.shaderc_result_get_length(result)];
      Objects.requireNonNull(Shaderc.shaderc_result_get_bytes(result)).get(bytes);
      return new Output(Optional.of(bytes), problems);
    } finally {
      ANSWERS.remove();
      if (result != 0) {
        Shaderc.shaderc_result_release(result);
      }
      Shaderc.shaderc_compile_options_release(options);
    }
  }

  private long options(Map<String, String> defines, Settings settings) {
    long options = Shaderc.shaderc_compile_options_initialize();
    defines.forEach(
        (name, value) ->
            Shaderc.shaderc_compile_options_add_macro_definition(options, name, value));
    Shaderc.shaderc_compile_options_set_include_callbacks(options, resolve, release, 0);
    Shaderc.shaderc_compile_options_set_target_env(
        options,
        Shaderc.shaderc_target_env_vulkan,
        Shaderc.shaderc_env_version_vulkan_1_0 | (settings.vulkanMinor << 12));
    if (settings.optimize) {
      Shaderc.shaderc_compile_options_set_optimization_level(
          options, Shaderc.shaderc_optimization_level_performance);
      // Without this the optimiser drops the names that reflection needs.
      Shaderc.shaderc_compile_options_set_generate_debug_info(options);
    }
    if (settings.hlsl) {
      Shaderc.shaderc_compile_options_set_source_language(
          options, Shaderc.shaderc_source_language_hlsl);
      Shaderc.shaderc_compile_options_set_hlsl_io_mapping(options, true);
      Shaderc.shaderc_compile_options_set_auto_bind_uniforms(options, true);
      Shaderc.shaderc_compile_options_set_auto_map_locations(options, true);
      Map.of(
              Shaderc.shaderc_uniform_kind_texture,
              REGISTERS,
              Shaderc.shaderc_uniform_kind_storage_buffer,
              REGISTERS,
              Shaderc.shaderc_uniform_kind_sampler,
              2 * REGISTERS,
              Shaderc.shaderc_uniform_kind_unordered_access_view,
              3 * REGISTERS)
          .forEach(
              (kind, base) ->
                  Shaderc.shaderc_compile_options_set_binding_base(options, kind, base));
    }
    return options;
  }
}
