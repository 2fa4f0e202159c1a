package dev.plinth.engine.config.layers;

import dev.plinth.config.ConfigFile;

/**
 * A slot in one place.
 *
 * @param path relative to the place; as it is really spelt, if it was found
 */
public record Source(Slot slot, Place place, String path, boolean found) {
  static Source look(Slot slot, Place place, String path) {
    String found = place.find(path);
    return new Source(slot, place, found == null ? path : found, found != null);
  }

  /** The file as the API shows it. */
  public ConfigFile file() {
    return new ConfigFile(slot.layer(), place.describe(path), found, slot.isPersonal());
  }

  /** The text of a file that was found. */
  public String text() {
    return place.text(path);
  }
}
