package dev.plinth.paths;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The folders of whoever runs the engine. They follow the environment's variables, so that no
 * system needs naming, and none of them need exist.
 *
 * @param settings where Plinth and its games keep a user's files
 * @param unrealSettings where Unreal keeps them
 * @param documents the user's documents
 * @param application where Unreal keeps what all users share
 */
public record UserFolders(Path settings, Path unrealSettings, Path documents, Path application) {
  /** The framework property that stands in for the user's home folder and the environment. */
  public static final String HOME = "plinth.userHome";

  static UserFolders of(Function<String, @Nullable String> properties) {
    String given = properties.apply(HOME);
    Map<String, String> environment = given == null ? System.getenv() : Map.of("HOME", given);
    Path home = folder(environment.get("HOME"), Path.of(System.getProperty("user.home")));
    Path base = folder(environment.get("XDG_CONFIG_HOME"), home.resolve(".config"));
    String local = environment.get("LOCALAPPDATA");
    Path unreal = folder(local, base.resolve("Epic"));
    Path shared = folder(given == null ? System.getenv("PROGRAMDATA") : null, base);
    return new UserFolders(
        folder(local, base).resolve("Plinth"),
        unreal,
        home.resolve("Documents"),
        shared.resolve("Epic"));
  }

  private static Path folder(@Nullable String value, Path fallback) {
    return (value == null || value.isEmpty() ? fallback : Path.of(value))
        .toAbsolutePath()
        .normalize();
  }
}
