package dev.plinth.shader.compiler.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.shader.compiler.Reflection;
import dev.plinth.shader.compiler.ShaderCode;
import dev.plinth.shader.compiler.ShaderFormat;
import dev.plinth.shader.platform.ShaderPlatform;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.lwjgl.util.spvc.Spvc;
import org.lwjgl.util.spvc.SpvcCombinedImageSampler;

/** The formats of the graphics APIs that are public, by their {@code Language}. */
public final class StandardFormats {
  private StandardFormats() {}

  /**
   * The format for a shader platform, if its language is one of these. Nothing native is loaded.
   */
  public static Optional<ShaderFormat> of(ShaderPlatform platform) {
    long level = levelOf(platform);
    return Optional.ofNullable(
        switch (platform.text("Language").orElse("").toLowerCase(Locale.ROOT)) {
          case "vulkan" -> new Spirv();
          case "opengl" -> new Glsl(level < 4 || platform.supports("bIsAndroidOpenGLES"), level);
          case "d3d" -> new Hlsl(level < 6 ? 50 : 60);
          case "metal" -> new Msl(platform.supports("bIsMobile"), level < 6 ? 20400 : 30000);
          default -> null;
        });
  }

  /** The {@code x} of the Vulkan 1.x whose SPIR-V a shader platform's format is given. */
  public static int vulkanMinor(ShaderPlatform platform) {
    return levelOf(platform) < 6 ? 1 : 2;
  }

  private static long levelOf(ShaderPlatform platform) {
    return platform.rank("MaxFeatureLevel").orElse(5);
  }

  private record Spirv() implements ShaderFormat {
    @Override
    public String extension() {
      return "spv";
    }

    @Override
    public String settings(ShaderPlatform platform) {
      return "";
    }

    @Override
    public ShaderCode translate(ShaderCode spirv, ShaderPlatform platform) {
      return spirv;
    }
  }

  /** A language that SPIRV-Cross writes. The record's components are all its settings. */
  private interface Text extends ShaderFormat {
    int backend();

    Map<Integer, Integer> options();

    /** The register files that a kind of resource takes a slot in, a letter each. */
    String files(Reflection.Kind kind);

    default String entryPoint() {
      return "main";
    }

    default void place(SpirvCross cross, Map<Integer, Reflection.Resource> resources, Slots slots) {
      resources.forEach(
          (id, resource) ->
              slots.place(id, resource, files(resource.kind()), Slots.numberOf(resource)));
    }

    @Override
    default String settings(ShaderPlatform platform) {
      return new TreeMap<>(options()).toString();
    }

    @Override
    default ShaderCode translate(ShaderCode spirv, ShaderPlatform platform) {
      Reflection reflection = spirv.reflection();
      return SpirvCross.with(
          spirv.bytes(),
          backend(),
          cross -> {
            int model = Spvc.spvc_compiler_get_execution_model(cross.compiler());
            Spvc.spvc_compiler_rename_entry_point(
                cross.compiler(), reflection.entryPoint(), entryPoint(), model);
            Slots slots = new Slots(cross);
            place(cross, new Reflector(cross).resources(), slots);
            return new ShaderCode(
                cross.emit(options()).getBytes(UTF_8),
                reflection.with(entryPoint(), slots.placed()));
          });
    }
  }

  private record Glsl(boolean es, long level) implements Text {
    /** The stages of a program share its slots, so a set's must not depend on what a stage uses. */
    private static final int SLOTS_A_SET = 8;

    @Override
    public String extension() {
      return es ? "essl" : "glsl";
    }

    @Override
    public int backend() {
      return Spvc.SPVC_BACKEND_GLSL;
    }

    @Override
    public Map<Integer, Integer> options() {
      return Map.of(
          Spvc.SPVC_COMPILER_OPTION_GLSL_VERSION,
              es ? (level < 4 ? 310 : 320) : (level < 6 ? 430 : 460),
          Spvc.SPVC_COMPILER_OPTION_GLSL_ES, es ? 1 : 0,
          Spvc.SPVC_COMPILER_OPTION_GLSL_ES_DEFAULT_FLOAT_PRECISION_HIGHP, 1);
    }

    @Override
    public String files(Reflection.Kind kind) {
      return switch (kind) {
        case UNIFORM_BUFFER -> "b";
        case STORAGE_BUFFER, READONLY_STORAGE_BUFFER -> "u";
        case STORAGE_IMAGE -> "i";
        case PUSH_CONSTANTS -> "";
        default -> "t";
      };
    }

    @Override
    public void place(SpirvCross cross, Map<Integer, Reflection.Resource> resources, Slots slots) {
      Map<Integer, Reflection.Resource> joined = new LinkedHashMap<>(resources);
      joined
          .values()
          .removeIf(
              resource ->
                  resource.kind() == Reflection.Kind.IMAGE
                      || resource.kind() == Reflection.Kind.SAMPLER);
      for (SpvcCombinedImageSampler pair : cross.combineSamplers()) {
        Reflection.Resource image = Objects.requireNonNull(resources.get(pair.image_id()));
        Reflection.Resource sampler = resources.get(pair.sampler_id());
        String name = image.name() + (sampler == null ? "" : "_" + sampler.name());
        Spvc.spvc_compiler_set_name(cross.compiler(), pair.combined_id(), name);
        joined.put(
            pair.combined_id(),
            new Reflection.Resource(
                name,
                Reflection.Kind.SAMPLED_IMAGE,
                image.set(),
                image.binding(),
                0,
                image.count(),
                0,
                List.of()));
      }
      joined.forEach(
          (id, resource) -> {
            if (resource.kind() == Reflection.Kind.PUSH_CONSTANTS) {
              // They become a plain uniform, which takes no binding.
              slots.placed().add(resource.at(-1));
            } else {
              slots.place(
                  id,
                  resource,
                  files(resource.kind()),
                  resource.set() * SLOTS_A_SET + Slots.numberOf(resource));
            }
          });
    }
  }

  private record Hlsl(int model) implements Text {
    @Override
    public String extension() {
      return "hlsl";
    }

    @Override
    public int backend() {
      return Spvc.SPVC_BACKEND_HLSL;
    }

    @Override
    public Map<Integer, Integer> options() {
      return Map.of(
          Spvc.SPVC_COMPILER_OPTION_HLSL_SHADER_MODEL,
          model,
          Spvc.SPVC_COMPILER_OPTION_HLSL_POINT_SIZE_COMPAT,
          1);
    }

    @Override
    public String files(Reflection.Kind kind) {
      return switch (kind) {
        case UNIFORM_BUFFER, PUSH_CONSTANTS -> "b";
        case STORAGE_BUFFER, STORAGE_IMAGE -> "u";
        case SAMPLED_IMAGE -> "ts";
        case SAMPLER -> "s";
        default -> "t";
      };
    }
  }

  private record Msl(boolean mobile, int version) implements Text {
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
    public Map<Integer, Integer> options() {
      return Map.of(
          Spvc.SPVC_COMPILER_OPTION_MSL_VERSION,
          version,
          Spvc.SPVC_COMPILER_OPTION_MSL_PLATFORM,
          mobile ? Spvc.SPVC_MSL_PLATFORM_IOS : Spvc.SPVC_MSL_PLATFORM_MACOS,
          Spvc.SPVC_COMPILER_OPTION_MSL_ENABLE_DECORATION_BINDING,
          1);
    }

    @Override
    public String files(Reflection.Kind kind) {
      return switch (kind) {
        case UNIFORM_BUFFER,
            STORAGE_BUFFER,
            READONLY_STORAGE_BUFFER,
            PUSH_CONSTANTS,
            ACCELERATION_STRUCTURE ->
            "b";
        case SAMPLED_IMAGE -> "ts";
        case SAMPLER -> "s";
        default -> "t";
      };
    }
  }
}
