package dev.plinth.shader.compiler.formats;

import dev.plinth.shader.compiler.Reflection.Kind;
import dev.plinth.shader.compiler.Reflection.Member;
import dev.plinth.shader.compiler.Reflection.Resource;
import dev.plinth.shader.compiler.ShaderStage;
import dev.plinth.shader.compiler.formats.Slots.Bank;
import dev.plinth.shader.compiler.spirv.Reflector;
import dev.plinth.shader.compiler.spirv.SpirvCross;
import dev.plinth.shader.compiler.spirv.SpirvModule;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.lwjgl.util.spvc.Spv;
import org.lwjgl.util.spvc.Spvc;

/** Metal's language, in which all kinds of buffer share their slots, and all kinds of texture. */
record MslFormat(boolean mobile, int version, int perSet) implements TextFormat {
  private static final Bank BUFFERS = new Bank("Metal's buffer", 31);
  private static final Bank TEXTURES = new Bank("Metal's texture", 128);
  private static final Bank SAMPLERS = new Bank("Metal's sampler", 16);

  /** Where HLSL's t registers start among the buffers. */
  private static final int FIRST_T = 10;

  /** Where its u registers start. It is one number, as an image's buffer takes the image's slot. */
  private static final int FIRST_U = 20;

  private static final int PUSH_CONSTANTS = 29;
  private static final int SIZES = 30;

  /** Without an option and a buffer of its own, SPIRV-Cross makes each of these the constant 0. */
  private static final Map<Integer, String> ABSENT =
      Map.of(
          Spv.SpvBuiltInViewIndex,
          "gl_ViewIndex",
          Spv.SpvBuiltInDeviceIndex,
          "gl_DeviceIndex",
          Spv.SpvBuiltInDrawIndex,
          "gl_DrawID");

  @Override
  public String extension() {
    return "metal";
  }

  @Override
  public int backend() {
    return Spvc.SPVC_BACKEND_MSL;
  }

  @Override
  public String entryPoint() {
    return "main0";
  }

  @Override
  public String write(SpirvCross cross, SpirvModule module, ShaderStage stage, Slots slots) {
    Constructs.refuseBuiltIns(cross, "Metal", ABSENT);
    new Reflector(cross)
        .resources()
        .forEach((id, resource) -> cross.bind(id, place(slots, resource)));
    String text =
        cross.emit(
            Map.of(
                Spvc.SPVC_COMPILER_OPTION_MSL_VERSION,
                version,
                Spvc.SPVC_COMPILER_OPTION_MSL_PLATFORM,
                mobile ? Spvc.SPVC_MSL_PLATFORM_IOS : Spvc.SPVC_MSL_PLATFORM_MACOS,
                Spvc.SPVC_COMPILER_OPTION_MSL_ENABLE_DECORATION_BINDING,
                1,
                Spvc.SPVC_COMPILER_OPTION_MSL_TEXTURE_BUFFER_NATIVE,
                1,
                Spvc.SPVC_COMPILER_OPTION_MSL_BUFFER_SIZE_BUFFER_INDEX,
                SIZES));
    if (Spvc.spvc_compiler_msl_needs_buffer_size_buffer(cross.compiler())) {
      slots.place(sizesOf(slots.placed()), SIZES, BUFFERS);
    }
    // Before MSL 3.1 an image's atomics work on the buffer that the texture was made from.
    for (Resource image : List.copyOf(slots.placed())) {
      String buffer = "atomic_\\w+\\* \\w+_atomic \\[\\[buffer\\(" + image.slot() + "\\)";
      if (image.kind() == Kind.STORAGE_IMAGE && Pattern.compile(buffer).matcher(text).find()) {
        Resource atomic =
            new Resource(
                image.name() + "_atomic",
                Kind.STORAGE_BUFFER,
                image.set(),
                image.binding(),
                0,
                1,
                0,
                List.of());
        slots.placeExactly(atomic, image.slot(), BUFFERS);
      }
    }
    return Constructs.withoutGlsl(text, "Metal", module);
  }

  private static int place(Slots slots, Resource resource) {
    return switch (resource.kind()) {
      case PUSH_CONSTANTS -> slots.place(resource, PUSH_CONSTANTS, BUFFERS);
      case SAMPLED_IMAGE -> slots.place(resource, slots.of(resource), TEXTURES, SAMPLERS);
      case SAMPLER -> slots.place(resource, slots.of(resource), SAMPLERS);
      case IMAGE, STORAGE_IMAGE, SUBPASS_INPUT ->
          slots.place(resource, slots.of(resource, 0, FIRST_U), TEXTURES);
      default -> slots.place(resource, slots.of(resource, FIRST_T, FIRST_U), BUFFERS);
    };
  }

  /** The buffer that tells the shader how many bytes each storage buffer has, by its slot. */
  private static Resource sizesOf(List<Resource> placed) {
    List<Resource> buffers =
        placed.stream()
            .filter(
                one ->
                    one.kind() == Kind.STORAGE_BUFFER || one.kind() == Kind.READONLY_STORAGE_BUFFER)
            .toList();
    List<Member> members =
        buffers.stream()
            .map(
                one ->
                    new Member(
                        one.name(),
                        one.count() == 1 ? "uint" : "uint[" + one.count() + "]",
                        4 * one.slot(),
                        4 * one.count()))
            .toList();
    int size = members.stream().mapToInt(member -> member.offset() + member.size()).max().orElse(0);
    return new Resource("spvBufferSizeConstants", Kind.UNIFORM_BUFFER, 0, -1, 0, 1, size, members);
  }
}
