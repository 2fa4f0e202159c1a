package dev.plinth.shader.compiler.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plinth.Engine;
import dev.plinth.Extension;
import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.modules.ModulePlan;
import dev.plinth.platform.Platform;
import dev.plinth.shader.compiler.ShaderFormat;
import dev.plinth.shader.compiler.formats.StandardFormats;
import dev.plinth.shader.compiler.source.CapabilityDefines;
import dev.plinth.shader.compiler.source.Digest;
import dev.plinth.shader.compiler.source.IncludePath;
import dev.plinth.shader.compiler.source.SourceFiles;
import dev.plinth.shader.compiler.tools.FrontEnd;
import dev.plinth.shader.platform.ShaderPlatform;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;

/**
 * A shader platform, with all that a build needs of it.
 *
 * @param formatKey tells this format and its settings from every other
 */
public record ShaderTarget(
    Platform platform,
    ShaderPlatform shaderPlatform,
    ShaderFormat format,
    String formatKey,
    Map<String, String> capabilities,
    ModulePlan modules,
    IncludePath includePath,
    Cache cache,
    Path out) {

  /** What a user may choose for all the targets of a build. */
  public record Choices(List<Path> includeFolders, Optional<Path> cache, SourceFiles files) {
    public Choices {
      String shared = System.getenv().getOrDefault("PLINTH_SHADER_CACHE", "");
      cache = cache.isEmpty() && !shared.isEmpty() ? Optional.of(Path.of(shared)) : cache;
    }
  }

  /**
   * Looks it all up. A confidential platform's cache is its own, whatever was chosen.
   *
   * @throws PlinthException if no format serves the shader platform
   */
  public static ShaderTarget of(
      Engine engine, ShaderPlatform shader, ModulePlan modules, Choices choices, Path out)
      throws IOException {
    Platform platform = engine.platforms().require(shader.platform().toString());
    Optional<Extension<ShaderFormat>> brought = brought(engine, shader);
    ShaderFormat format =
        brought
            .map(Extension::get)
            .or(() -> StandardFormats.of(shader))
            .orElseThrow(() -> new PlinthException(lackOfFormat(engine, shader).orElseThrow()));
    if (!format.extension().matches("(?i)(?!json$)[a-z0-9]+")) {
      throw new PlinthException(
          "shader-format-failed",
          "the format of " + shader.name() + " has the extension '" + format.extension() + "'",
          "use letters and digits, and not json");
    }
    Optional<Bundle> bundle = brought.flatMap(Extension::bundle);
    String key =
        Digest.of(
            Cache.VERSION,
            FrontEnd.VERSION,
            format.getClass().getName(),
            format.settings(shader),
            bundle.isPresent() ? classesOf(bundle.get()) : "");
    Optional<Path> shared = choices.cache.filter(_ -> !platform.isConfidential());
    return new ShaderTarget(
        platform,
        shader,
        format,
        key,
        CapabilityDefines.of(shader),
        modules,
        new IncludePath(engine, platform, choices.includeFolders, choices.files),
        new Cache(
            shared.isPresent()
                ? shared.get()
                : engine.directories().makeSavedFor(platform).resolve("ShaderCache")),
        out);
  }

  /** Why no format serves a shader platform, if none does. */
  public static Optional<Problem> lackOfFormat(Engine engine, ShaderPlatform shader) {
    if (StandardFormats.of(shader).isPresent() || brought(engine, shader).isPresent()) {
      return Optional.empty();
    }
    String language = shader.text("Language").orElse("not set");
    return Optional.of(
        Problem.of(
            "shader-format-absent",
            "no format serves " + shader.name() + ", whose Language is " + language,
            "use Vulkan, OpenGL, D3D or Metal, or add the bundle that has its format"));
  }

  /** Where a shader platform's output goes when no folder is named. */
  public static Path defaultOut(Engine engine, ShaderPlatform shader) {
    Platform platform = engine.platforms().require(shader.platform().toString());
    return below(engine.directories().savedFor(platform).resolve("Shaders"), shader);
  }

  /** A shader platform's own folder among those of others. */
  public static Path below(Path out, ShaderPlatform shader) {
    if (!shader.name().matches("\\w[\\w .+-]*")) {
      throw new PlinthException(
          "shader-platform-name",
          "'" + shader.name() + "' cannot name a folder",
          "use letters, digits and _");
    }
    return out.resolve(shader.platform().toString()).resolve(shader.name());
  }

  private static Optional<Extension<ShaderFormat>> brought(Engine engine, ShaderPlatform shader) {
    Platform platform = engine.platforms().require(shader.platform().toString());
    List<Extension<ShaderFormat>> formats = engine.extensions(ShaderFormat.class);
    return Stream.of("ShaderFormat", "Language")
        .flatMap(key -> shader.text(key).stream())
        .flatMap(name -> formats.stream().filter(format -> format.name().equalsIgnoreCase(name)))
        .filter(format -> format.platform().stream().allMatch(platform.iniChain()::contains))
        .findFirst();
  }

  /** A format that is rebuilt must miss the cache, even if its version stays. */
  private static String classesOf(Bundle bundle) throws IOException {
    Enumeration<URL> entries = bundle.findEntries("/", "*.class", true);
    SortedMap<String, String> classes = new TreeMap<>();
    for (URL entry : entries == null ? List.<URL>of() : Collections.list(entries)) {
      try (InputStream in = entry.openStream()) {
        classes.put(entry.getPath(), Digest.of(new String(in.readAllBytes(), ISO_8859_1)));
      }
    }
    return bundle.getVersion() + " " + classes;
  }
}
