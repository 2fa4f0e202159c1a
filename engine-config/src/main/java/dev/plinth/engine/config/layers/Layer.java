package dev.plinth.engine.config.layers;

/**
 * One step of a hierarchy. A path starts with the token of its root: {@code {ENGINE}}, {@code
 * {PROJECT}}, {@code {PLUGIN}}, one of those after {@code EXT} for its {@code Platforms/<Name>/},
 * or a user's folder. It may also hold {@code {TYPE}}, {@code {PLATFORM}}, {@code {CUSTOM}} and an
 * expansion's {@code {ED}} and {@code {EF}}.
 *
 * @param extensionPath the path inside a platform extension, or empty
 * @param expands whether the table's expansions apply
 */
record Layer(String name, String path, String extensionPath, boolean expands) {
  static Layer single(String name, String path) {
    return new Layer(name, path, "", false);
  }

  static Layer shared(String name, String path) {
    return new Layer(name, path, "", true);
  }

  static Layer perPlatform(String name, String path, String extensionPath) {
    return new Layer(name, path, extensionPath, true);
  }

  boolean isPerPlatform() {
    return !extensionPath.isEmpty();
  }
}
