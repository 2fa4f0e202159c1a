package dev.plinth.shader.compiler.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.shader.compiler.Reflection;
import dev.plinth.shader.compiler.Reflection.Kind;
import dev.plinth.shader.compiler.Reflection.Resource;
import dev.plinth.shader.compiler.ShaderCode;
import dev.plinth.shader.compiler.ShaderFormat;
import dev.plinth.shader.platform.ShaderPlatform;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.lwjgl.util.spvc.Spvc;
import org.lwjgl.util.spvc.SpvcCombinedImageSampler;

/** The formats of the graphics APIs that are public, by their {@code Language}. */
public final class StandardFormats {
  /** The stages of a program share its slots, so a set's must not depend on what a stage uses. */
  private static final int SLOTS_A_SET = 8;

  private StandardFormats() {}

  /**
   * The format for a shader platform, if its language is one of these. Nothing native is loaded.
   */
  public static Optional<ShaderFormat> of(ShaderPlatform platform) {
    long level = levelOf(platform);
    return Optional.ofNullable(
        switch (platform.text("Language").orElse("").toLowerCase(Locale.ROOT)) {
          case "vulkan" -> new Spirv();
          case "opengl" -> glsl(level < 4 || platform.supports("bIsAndroidOpenGLES"), level);
          case "d3d" -> hlsl(level < 6 ? 50 : 60);
          case "metal" -> msl(platform.supports("bIsMobile"), level < 6 ? 20400 : 30000);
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

  /**
   * A language that SPIRV-Cross writes.
   *
   * @param files the register files that a kind of resource takes a slot in, a letter each
   */
  private record Text(
      String extension,
      int backend,
      String entryPoint,
      Map<Integer, Integer> options,
      Function<Kind, String> files)
      implements ShaderFormat {
    @Override
    public String settings(ShaderPlatform platform) {
      return new TreeMap<>(options).toString();
    }

    @Override
    public ShaderCode translate(ShaderCode spirv, ShaderPlatform platform) {
      return SpirvCross.with(spirv.bytes(), backend, cross -> write(cross, spirv.reflection()));
    }

    private ShaderCode write(SpirvCross cross, Reflection reflection) {
      int model = Spvc.spvc_compiler_get_execution_model(cross.compiler());
      Spvc.spvc_compiler_rename_entry_point(
          cross.compiler(), reflection.entryPoint(), entryPoint, model);
      boolean glsl = backend == Spvc.SPVC_BACKEND_GLSL;
      Map<Integer, Resource> resources = new Reflector(cross).resources();
      Slots slots = new Slots(cross);
      (glsl ? joined(cross, resources) : resources)
          .forEach(
              (id, resource) ->
                  slots.place(
                      id,
                      resource,
                      files.apply(resource.kind()),
                      (glsl ? resource.set() * SLOTS_A_SET : 0)
                          + resource.binding() % FrontEnd.REGISTERS));
      return new ShaderCode(
          cross.emit(options).getBytes(UTF_8), reflection.with(entryPoint, slots.placed()));
    }
  }

  private static Text glsl(boolean es, long level) {
    return new Text(
        es ? "essl" : "glsl",
        Spvc.SPVC_BACKEND_GLSL,
        "main",
        Map.of(
            Spvc.SPVC_COMPILER_OPTION_GLSL_VERSION,
                es ? (level < 4 ? 310 : 320) : (level < 6 ? 430 : 460),
            Spvc.SPVC_COMPILER_OPTION_GLSL_ES, es ? 1 : 0,
            Spvc.SPVC_COMPILER_OPTION_GLSL_ES_DEFAULT_FLOAT_PRECISION_HIGHP, 1),
        kind ->
            switch (kind) {
              case UNIFORM_BUFFER -> "b";
              case STORAGE_BUFFER, READONLY_STORAGE_BUFFER -> "u";
              case STORAGE_IMAGE -> "i";
              case PUSH_CONSTANTS -> "";
              default -> "t";
            });
  }

  /** The resources, with each texture and its sampler as one. */
  private static Map<Integer, Resource> joined(SpirvCross cross, Map<Integer, Resource> resources) {
    Map<Integer, Resource> joined = new LinkedHashMap<>(resources);
    joined.values().removeIf(part -> Set.of(Kind.IMAGE, Kind.SAMPLER).contains(part.kind()));
    for (SpvcCombinedImageSampler pair : cross.combineSamplers()) {
      Resource image = Objects.requireNonNull(resources.get(pair.image_id()));
      Resource sampler = resources.get(pair.sampler_id());
      String name = image.name() + (sampler == null ? "" : "_" + sampler.name());
      Spvc.spvc_compiler_set_name(cross.compiler(), pair.combined_id(), name);
      joined.put(
          pair.combined_id(),
          new Resource(
              name,
              Kind.SAMPLED_IMAGE,
              image.set(),
              image.binding(),
              0,
              image.count(),
              0,
              List.of()));
    }
    return joined;
  }

  private static Text hlsl(int model) {
    return new Text(
        "hlsl",
        Spvc.SPVC_BACKEND_HLSL,
        "main",
        Map.of(
            Spvc.SPVC_COMPILER_OPTION_HLSL_SHADER_MODEL,
            model,
            Spvc.SPVC_COMPILER_OPTION_HLSL_POINT_SIZE_COMPAT,
            1),
        kind ->
            switch (kind) {
              case UNIFORM_BUFFER, PUSH_CONSTANTS -> "b";
              case STORAGE_BUFFER, STORAGE_IMAGE -> "u";
              case SAMPLED_IMAGE -> "ts";
              case SAMPLER -> "s";
              default -> "t";
            });
  }

  private static Text msl(boolean mobile, int version) {
    return new Text(
        "metal",
        Spvc.SPVC_BACKEND_MSL,
        "main0",
        Map.of(
            Spvc.SPVC_COMPILER_OPTION_MSL_VERSION,
            version,
            Spvc.SPVC_COMPILER_OPTION_MSL_PLATFORM,
            mobile ? Spvc.SPVC_MSL_PLATFORM_IOS : Spvc.SPVC_MSL_PLATFORM_MACOS,
            Spvc.SPVC_COMPILER_OPTION_MSL_ENABLE_DECORATION_BINDING,
            1),
        kind ->
            switch (kind) {
              case SAMPLED_IMAGE -> "ts";
              case SAMPLER -> "s";
              case IMAGE, STORAGE_IMAGE, SUBPASS_INPUT -> "t";
              default -> "b";
            });
  }
}
