package dev.plinth.hal;

import dev.plinth.internal.RetryingFiles;
import dev.plinth.paths.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** Save storage in a folder of the host's file system, for platforms to build their part on. */
public class FolderStorage implements PlatformFile {
  private final PlatformContext context;

  /** Stores under {@code SaveGames/} in the platform's saved directory, made on the first write. */
  public FolderStorage(PlatformContext context) {
    this.context = context;
  }

  @Override
  public boolean exists(String name) {
    return Files.isRegularFile(locate(name));
  }

  @Override
  public byte[] read(String name) throws IOException {
    return Files.readAllBytes(locate(name));
  }

  @Override
  public void write(String name, byte[] content) throws IOException {
    Path file = locate(name);
    context.savedDirectory();
    AtomicFile.sweep(file.resolve("..").normalize(), Duration.ofMinutes(1));
    AtomicFile.write(file, content);
  }

  @Override
  public boolean delete(String name) throws IOException {
    return exists(name) && RetryingFiles.delete(locate(name));
  }

  @Override
  public List<String> list() throws IOException {
    Path folder = folder();
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> !AtomicFile.isTemporary(file) && Files.isRegularFile(file))
          .map(file -> folder.relativize(file).toString().replace('\\', '/'))
          .sorted()
          .toList();
    }
  }

  /** The file that a name stands for. A name means the same on every host, or is refused. */
  protected final Path locate(String name) {
    for (String step : name.split("/", -1)) {
      if (step.isEmpty() || step.startsWith(".") || step.contains("\\") || step.contains(":")) {
        throw new IllegalArgumentException("'" + name + "' is no name inside the save storage");
      }
    }
    return folder().resolve(name);
  }

  private Path folder() {
    return context.engine().directories().savedFor(context.platform()).resolve("SaveGames");
  }
}
