package dev.plinth.shader.compiler.formats;

import dev.plinth.shader.compiler.ShaderStage;
import dev.plinth.shader.compiler.spirv.SpirvCross;
import dev.plinth.shader.compiler.spirv.SpirvModule;
import dev.plinth.shader.compiler.tools.FrontEnd;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.lwjgl.util.spvc.Spv;
import org.lwjgl.util.spvc.Spvc;

/**
 * GLSL for OpenGL. glslang reads each text again, since SPIRV-Cross does not know every version's
 * limits.
 */
record GlslFormat(boolean es, int version, int perSet) implements TextFormat {
  /** What ES 3.20 has and 3.10 must ask for, by {@code SpvCapability}. */
  private static final Map<Integer, String> ES_EXTENSIONS =
      Map.of(
          Spv.SpvCapabilitySampledCubeArray, "GL_EXT_texture_cube_map_array",
          Spv.SpvCapabilityImageCubeArray, "GL_EXT_texture_cube_map_array",
          Spv.SpvCapabilityImageGatherExtended, "GL_EXT_gpu_shader5",
          Spv.SpvCapabilityInterpolationFunction, "GL_OES_shader_multisample_interpolation");

  private static final String DRAW_PARAMETERS = "#ifdef GL_ARB_shader_draw_parameters";

  /** Below 4.40 glslang defines that macro without the variables. It alone defines the second. */
  private static final String WORKING_DRAW_PARAMETERS =
      "#if defined(GL_ARB_shader_draw_parameters) && !defined(GL_GOOGLE_include_directive)";

  @Override
  public String extension() {
    return es ? "essl" : "glsl";
  }

  @Override
  public int backend() {
    return Spvc.SPVC_BACKEND_GLSL;
  }

  @Override
  public String write(SpirvCross cross, SpirvModule module, ShaderStage stage, Slots slots) {
    if (slots.areRegisters()) {
      new Packing(cross, "OpenGL", true).check();
    }
    if (es) {
      askForExtensions(cross, module);
    }
    GlslResources resources = new GlslResources(cross, slots, stage);
    resources.placeAll();
    GlslVaryings varyings = new GlslVaryings(cross, stage);
    String flattened =
        cross.emit(
            Map.of(
                Spvc.SPVC_COMPILER_OPTION_GLSL_VERSION,
                version,
                Spvc.SPVC_COMPILER_OPTION_GLSL_ES,
                es ? 1 : 0,
                Spvc.SPVC_COMPILER_OPTION_GLSL_ES_DEFAULT_FLOAT_PRECISION_HIGHP,
                1,
                Spvc.SPVC_COMPILER_OPTION_GLSL_FORCE_FLATTENED_IO_BLOCKS,
                varyings.flattens() ? 1 : 0));
    resources.listPushConstants();
    String text = varyings.located(flattened);
    if (version < 440) {
      text = text.replace(DRAW_PARAMETERS, WORKING_DRAW_PARAMETERS);
    }
    Optional<String> fault = FrontEnd.faultInOpenGl(text, stage);
    if (fault.isPresent()) {
      throw Constructs.refusal(
          "GLSL " + (es ? "ES " : "") + version + " cannot express it: " + fault.get());
    }
    return text;
  }

  private void askForExtensions(SpirvCross cross, SpirvModule module) {
    if (module.has(Spv.SpvCapabilityStorageImageWriteWithoutFormat)) {
      throw Constructs.refusal("GLSL ES has no image without a format");
    }
    Set<String> needed = new TreeSet<>();
    ES_EXTENSIONS.forEach(
        (capability, extension) -> {
          if (version < 320 && module.has(capability)) {
            needed.add(extension);
          }
        });
    if (module.decorations(Spv.SpvDecorationIndex).stream().anyMatch(index -> index.word(2) > 0)) {
      needed.add("GL_EXT_blend_func_extended");
    }
    needed.forEach(extension -> Spvc.spvc_compiler_require_extension(cross.compiler(), extension));
  }
}
