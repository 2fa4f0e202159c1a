package dev.plinth.engine.config.layers;

import dev.plinth.PlinthException;
import dev.plinth.platform.Descriptor;
import dev.plinth.platform.HostFacts;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import java.util.Optional;

/**
 * Reads the descriptor in a project's {@code Config/<Name>/}. It makes no platform, but is how a
 * project without the platform says that it is confidential.
 */
final class FolderDescriptors {
  private static final String SECRET = "[DataDrivenPlatformInfo]\nbIsConfidential=true";

  private FolderDescriptors() {}

  /** One that cannot be read cleanly counts as confidential. */
  static Optional<PlatformInfo> read(Folder project, PlatformName name) {
    String path = project.find("Config/" + name + "/DataDrivenPlatformInfo.ini");
    if (path == null) {
      return Optional.empty();
    }
    HostFacts host = HostFacts.ofThisMachine();
    try {
      return Optional.of(Descriptor.parse(name, project.text(path), path, host));
    } catch (PlinthException malformed) {
      return Optional.of(Descriptor.parse(name, SECRET, path, host));
    }
  }
}
