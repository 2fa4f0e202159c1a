package dev.plinth.platform.xxx;

import dev.plinth.hal.FolderStorage;
import dev.plinth.hal.PlatformContext;
import java.io.IOException;
import java.nio.file.Files;

/** A memory card of a fixed size, kept in the console's private saved folder. */
public final class XXXPlatformFile extends FolderStorage {
  private static final long CARD_BYTES = 8 << 20;

  public XXXPlatformFile(PlatformContext context) {
    super(context);
  }

  @Override
  public synchronized void write(String name, byte[] content) throws IOException {
    long used = content.length;
    for (String other : list()) {
      used += other.equals(name) ? 0 : Files.size(locate(other));
    }
    if (used > CARD_BYTES) {
      throw new IOException("The memory card of " + CARD_BYTES + " bytes is full");
    }
    super.write(name, content);
  }
}
