package dev.plinth.shader.compiler.source;

import dev.plinth.Engine;
import dev.plinth.internal.Folders;
import dev.plinth.paths.Directories;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformFiles;
import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Where one platform's headers are looked for. Safe on any thread. */
public final class IncludePath {
  private static final String SHADERS = "Shaders";

  /**
   * A file that was found.
   *
   * @param name its path below a root, by which a platform may override its neighbours
   * @param file where it is, unless it is in a bundle
   */
  public record Found(SourceText source, Optional<String> name, Optional<Path> file) {}

  private final SourceFiles files;
  private final List<Path> folders = new ArrayList<>();
  private final List<Function<String, Optional<Found>>> roots = new ArrayList<>();
  private final Map<String, Optional<Found>> searched = new ConcurrentHashMap<>();

  /** Some folders, then the platform and its ancestors, then the project and the engine. */
  public IncludePath(Engine engine, Platform platform, List<Path> first, SourceFiles files)
      throws IOException {
    this.files = files;
    Directories directories = engine.directories();
    first.forEach(folder -> add(folder.toAbsolutePath().normalize()));
    for (PlatformName name : platform.iniChain().reversed()) {
      // Where the root stands in as the project, that folder is the platform's bundle.
      if (!directories.project().equals(directories.root())) {
        add(below(directories.project(), "Platforms", name.toString(), SHADERS));
      }
      engine.platforms().find(name.toString()).ifPresent(present -> add(present.files()));
      add(below(directories.engine(), "Platforms", name.toString(), SHADERS));
    }
    add(projectShaders(directories));
    add(below(directories.engine(), SHADERS));
    add(below(directories.home(), "Engine", SHADERS));
  }

  /** The project's {@code Shaders/}, which need not exist. */
  public static Path projectShaders(Directories directories) throws IOException {
    return below(directories.project(), SHADERS);
  }

  /** A file by its own path. */
  public Found open(Path file) {
    Optional<String> name =
        folders.stream()
            .filter(file::startsWith)
            .findFirst()
            .map(folder -> folder.relativize(file).toString().replace('\\', '/'));
    return new Found(files.read(file), name, Optional.of(file));
  }

  /** What an {@code #include} in a file stands for. In quotes, it is first taken as a neighbour. */
  Optional<Found> resolve(Found from, String request, boolean quoted) {
    String path = request.replace('\\', '/');
    if (!quoted) {
      return search(path);
    }
    return from.name()
        .flatMap(name -> search(name + "/../" + path))
        .or(() -> from.file().flatMap(file -> beside(file, path)))
        .or(() -> search(path));
  }

  private Optional<Found> beside(Path file, String path) {
    Path folder = path.startsWith("/") ? file.getRoot() : file.getParent();
    return files.find(Objects.requireNonNull(folder), path).map(found -> open(found.normalize()));
  }

  private Optional<Found> search(String path) {
    Deque<String> names = new ArrayDeque<>();
    for (String name : path.split("/", -1)) {
      if (name.equals("..") && names.pollLast() == null) {
        return Optional.empty();
      } else if (!name.isEmpty() && !name.equals(".") && !name.equals("..")) {
        names.add(name);
      }
    }
    return searched.computeIfAbsent(
        String.join("/", names),
        name -> roots.stream().flatMap(root -> root.apply(name).stream()).findFirst());
  }

  private void add(Path folder) {
    folders.add(folder);
    roots.add(
        name ->
            files
                .find(folder, name)
                .map(file -> new Found(files.read(file), Optional.of(name), Optional.of(file))));
  }

  private void add(PlatformFiles bundle) {
    Map<String, String> paths = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    bundle.list(SHADERS).forEach(path -> paths.put(path.substring(SHADERS.length() + 1), path));
    roots.add(
        name ->
            Optional.ofNullable(paths.get(name))
                .map(
                    path ->
                        new Found(files.read(bundle, path), Optional.of(name), Optional.empty())));
  }

  private static Path below(Path top, String... names) throws IOException {
    Path path = top;
    for (String name : names) {
      path = Folders.find(path, name).orElse(path.resolve(name));
    }
    return path;
  }
}
