package dev.plinth.shader.compiler.commands;

import dev.plinth.Engine;
import dev.plinth.PlinthException;
import dev.plinth.internal.Spelling;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformName;
import dev.plinth.shader.platform.ShaderPlatform;
import dev.plinth.shader.platform.ShaderPlatforms;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the shader platforms that a user named. */
final class ShaderPlatformLookup {
  private ShaderPlatformLookup() {}

  /** Those of a platform, or all. */
  static List<ShaderPlatform> of(Engine engine, @Nullable String platform) {
    ShaderPlatforms all = engine.service(ShaderPlatforms.class);
    return platform == null ? all.list() : all.of(engine.platforms().require(platform).name());
  }

  /** The one of a name, which may be {@code Platform/NAME}. Of several, the host's is meant. */
  static ShaderPlatform named(Engine engine, String name, @Nullable String platform) {
    int slash = name.indexOf('/');
    String own = name.substring(slash + 1);
    List<ShaderPlatform> among = of(engine, slash < 0 ? platform : name.substring(0, slash));
    List<ShaderPlatform> found =
        among.stream().filter(shader -> shader.name().equalsIgnoreCase(own)).toList();
    if (found.isEmpty()) {
      List<String> known = publicOf(engine, among).stream().map(ShaderPlatform::name).toList();
      throw new PlinthException(
          "shader-platform-absent",
          "no shader platform is called " + name,
          Spelling.mend(own, known, "see 'plinth shader list'"));
    }
    Optional<PlatformName> host = engine.platforms().host().map(Platform::name);
    return found.stream()
        .filter(shader -> found.size() == 1 || host.equals(Optional.of(shader.platform())))
        .findFirst()
        .orElseThrow(
            () ->
                new PlinthException(
                    "shader-platform-ambiguous",
                    found.size() + " platforms have a shader platform called " + own,
                    "write PLATFORM/" + own));
  }

  static List<ShaderPlatform> publicOf(Engine engine, List<ShaderPlatform> shaders) {
    return shaders.stream().filter(shader -> !isConfidential(engine, shader)).toList();
  }

  static boolean isConfidential(Engine engine, ShaderPlatform shader) {
    return engine
        .platforms()
        .find(shader.platform().toString())
        .map(Platform::isConfidential)
        .orElse(true);
  }
}
