package dev.plinth.engine.config.layers;

/**
 * One path that a table asks for.
 *
 * @param path relative to the root
 * @param platform the member of the chain that it is for, or empty
 * @param extension whether it lies in that platform's own folder
 * @param restricted whether it is a variant, as for a restricted audience, and not the layer's own
 *     file
 */
public record Slot(
    String layer, Root root, String path, String platform, boolean extension, boolean restricted) {
  /** Whether the file belongs to one user or one machine. */
  public boolean isPersonal() {
    return !root.isShared() || layer.equals("ProjectUser") || isSaved();
  }

  /** Whether only a dedicated server reads the file. */
  public boolean isForServer() {
    return platform.equals(LayerTables.SERVER)
        || (restricted && path.startsWith(LayerTables.SERVER, path.lastIndexOf('/') + 1));
  }

  /** The slot of a file that this one's merges first. It is not the layer's own file either. */
  Slot included() {
    return new Slot(layer, root, path, platform, extension, true);
  }

  /** Whether each key in the file replaces that key's whole list. */
  public boolean isSaved() {
    return layer.equals("Saved");
  }

  /** Whether a leading {@code +} or the like is an operator, and not part of a name. */
  public boolean takesOperators() {
    return !isSaved() && !path.equals("Config/Base.ini");
  }
}
