package dev.plinth.config;

/**
 * A file that a hierarchy looks for.
 *
 * @param layer the layer's name, such as {@code ProjectPlatform}
 * @param path where a user finds it; inside a jar, {@code /x/toy.jar!/Config/ToyEngine.ini}
 * @param read whether it exists, and so was read
 * @param personal whether it is a user or Saved file, which other machines do not have
 */
public record ConfigFile(String layer, String path, boolean read, boolean personal) {}
