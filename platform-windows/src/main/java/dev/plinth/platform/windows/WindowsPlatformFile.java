package dev.plinth.platform.windows;

import dev.plinth.hal.FolderStorage;
import dev.plinth.hal.PlatformContext;
import java.io.IOException;
import java.util.regex.Pattern;

/** Save storage in a folder, without the names that Windows keeps for devices. */
public final class WindowsPlatformFile extends FolderStorage {
  // Windows opens a device for these in any folder and with any extension, and the save is lost.
  private static final Pattern DEVICE =
      Pattern.compile("(?i)(^|/)(CON|PRN|AUX|NUL|COM\\d|LPT\\d)($|[./])");

  public WindowsPlatformFile(PlatformContext context) {
    super(context);
  }

  @Override
  public void write(String name, byte[] content) throws IOException {
    if (DEVICE.matcher(name).find()) {
      throw new IllegalArgumentException("'" + name + "' is the name of a device on Windows");
    }
    super.write(name, content);
  }
}
