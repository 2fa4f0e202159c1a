package dev.plinth.paths;

import dev.plinth.PlinthException;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The directories of one engine. Immutable; every path is absolute and normalised. */
public final class Directories {
  /** The framework property that names Plinth's own installation. */
  public static final String HOME = "plinth.home";

  /** The framework property behind {@code --root}. */
  public static final String ROOT = "plinth.root";

  /** The framework property behind {@code --project}. */
  public static final String PROJECT = "plinth.project";

  private final Path launch;
  private final Path home;
  private final Path root;
  private final Path project;

  private Directories(Function<String, @Nullable String> properties) {
    launch = Path.of("").toAbsolutePath();
    home = given(properties, HOME, launch);
    root = given(properties, ROOT, home);
    Path named = given(properties, PROJECT, root);
    project = Files.isRegularFile(named) ? named.resolve("..").normalize() : named;
  }

  /**
   * Works the directories out from framework properties. Nothing is written.
   *
   * @throws PlinthException if a directory that was named does not exist
   */
  public static Directories of(Function<String, @Nullable String> properties) {
    return new Directories(properties);
  }

  /** The working directory at start. */
  public Path launch() {
    return launch;
  }

  /** Plinth's own installation, which holds {@code lib/}. */
  public Path home() {
    return home;
  }

  /** The folder that holds {@code Engine/} and the drop folder. */
  public Path root() {
    return root;
  }

  /** The engine's folder. */
  public Path engine() {
    return root.resolve("Engine");
  }

  /** The root's {@code Platforms/}. */
  public Path dropFolder() {
    return root.resolve("Platforms");
  }

  /** The project's folder. Without a project, the root stands in. */
  public Path project() {
    return project;
  }

  /** Where the project's shared output goes. */
  public Path saved() {
    return project.resolve("Saved");
  }

  /** Where output that concerns a platform goes: its private folder if it is confidential. */
  public Path savedFor(Platform platform) {
    return platform.isConfidential() ? privateSaved(platform.name()) : saved();
  }

  /** As {@link #savedFor}, and makes the folder. */
  public Path makeSavedFor(Platform platform) throws IOException {
    return platform.isConfidential()
        ? makePrivateSaved(platform.name())
        : Files.createDirectories(saved());
  }

  /** The project's {@code Platforms/<Name>/Saved/}. */
  public Path privateSaved(PlatformName name) {
    return project.resolve("Platforms").resolve(name.toString()).resolve("Saved");
  }

  /** As {@link #privateSaved}, and makes the folder, which ignores itself in git. */
  public Path makePrivateSaved(PlatformName name) throws IOException {
    Path folder = Files.createDirectories(privateSaved(name));
    Path ignore = folder.resolve(".gitignore");
    if (!Files.exists(ignore)) {
      Files.writeString(ignore, "*\n");
    }
    return folder;
  }

  private static Path given(
      Function<String, @Nullable String> properties, String key, Path fallback) {
    String value = properties.apply(key);
    Path path = value == null ? fallback : Path.of(value).toAbsolutePath().normalize();
    if (!Files.exists(path)) {
      throw new PlinthException("path-absent", path + " does not exist", "check the path");
    }
    return path;
  }
}
