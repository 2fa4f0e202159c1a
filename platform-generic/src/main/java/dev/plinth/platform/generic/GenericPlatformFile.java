package dev.plinth.platform.generic;

import dev.plinth.hal.FolderStorage;
import dev.plinth.hal.PlatformContext;

/** Saves in the project's saved folder, where the other desktop platforms find them too. */
public final class GenericPlatformFile extends FolderStorage {
  public GenericPlatformFile(PlatformContext context) {
    super(context);
  }
}
