package dev.plinth.shader.compiler.source;

import dev.plinth.PlinthException;
import dev.plinth.internal.Folders;
import dev.plinth.shader.compiler.ShaderStage;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A shader to compile.
 *
 * @param name its path in the output, with {@code /}
 */
public record ShaderSource(Path file, String name) {
  private static final Pattern NAME = Pattern.compile("(?is).*\\.(vert|frag|comp)(\\.[gh]lsl)?");

  /**
   * The files that were named, and the shaders at any depth in the folders.
   *
   * @throws PlinthException if a path is absent, or two would have the same output
   */
  public static List<ShaderSource> find(List<Path> paths) throws IOException {
    Map<String, ShaderSource> found = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (Path given : paths) {
      Path path = given.toAbsolutePath().normalize();
      if (!Files.exists(path)) {
        throw new PlinthException("shader-source", given + " does not exist", "check the path");
      }
      for (ShaderSource source :
          Files.isDirectory(path)
              ? in(path)
              : List.of(new ShaderSource(path, Folders.name(path)))) {
        ShaderSource other = found.putIfAbsent(source.name, source);
        if (other != null && !other.file.equals(source.file)) {
          throw new PlinthException(
              "shader-source",
              other.file + " and " + source.file + " would have the same output",
              "rename one, or name a folder that holds both");
        }
      }
    }
    return List.copyOf(found.values());
  }

  /** For {@code Sky.frag.hlsl}, {@code Sky.vert.hlsl}. Other stages have none. */
  public Optional<String> vertexName() {
    Matcher parts = NAME.matcher(name);
    return parts.matches() && parts.group(1).equalsIgnoreCase("frag")
        ? Optional.of(name.substring(0, parts.start(1)) + "vert" + name.substring(parts.end(1)))
        : Optional.empty();
  }

  /** The stage that its name gives. */
  Optional<ShaderStage> stage() {
    Matcher parts = NAME.matcher(name);
    return parts.matches() ? ShaderStage.of(parts.group(1)) : Optional.empty();
  }

  boolean isHlsl() {
    return name.toLowerCase(Locale.ROOT).endsWith(".hlsl");
  }

  private static List<ShaderSource> in(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(Files::isRegularFile)
          .map(
              file -> new ShaderSource(file, folder.relativize(file).toString().replace('\\', '/')))
          .filter(source -> source.stage().isPresent() && !("/" + source.name).contains("/."))
          .filter(source -> !source.isOutput())
          .toList();
    }
  }

  /** An output such as {@code Sky.frag.glsl} has a source's name, but lies beside its index. */
  private boolean isOutput() {
    String own = Folders.name(file);
    return Files.exists(file.resolveSibling(own.substring(0, own.lastIndexOf('.')) + ".json"))
        && NAME.matcher(own.substring(0, own.lastIndexOf('.'))).matches();
  }
}
