package dev.plinth.engine.config.layers;

/**
 * A plugin's folder.
 *
 * @param folder relative to the side, with a trailing slash
 * @param descriptor the name of its {@code .uplugin}
 */
public record Plugin(Folder side, String folder, String descriptor, boolean inProject) {
  static final String SUFFIX = ".uplugin";

  /** The plugin's name, which is also its own config type. */
  public String name() {
    return descriptor.substring(0, descriptor.length() - SUFFIX.length());
  }

  Source look(Slot slot) {
    return Source.look(slot, side, folder + slot.path());
  }
}
