package dev.plinth.core.registry;

import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformRemovedException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Chooses the platform that hosts when none is named, by what the descriptors say. */
final class HostChoice {
  private HostChoice() {}

  /**
   * One with a host filter comes before one that runs anywhere. One that only borrows comes after
   * its equals, so dropping a new port in does not take over the machine. Then names decide.
   */
  static Optional<Platform> among(List<Platform> platforms) {
    return platforms.stream()
        .filter(
            platform -> !platform.isConfidential() && platform.canRunHere() && hasParts(platform))
        .min(
            Comparator.comparing((Platform platform) -> platform.info().hostFilter().isEmpty())
                .thenComparing(platform -> platform.info().borrowsHalFrom().isPresent())
                .thenComparing(Platform::name));
  }

  private static boolean hasParts(Platform platform) {
    try {
      return !platform.hal().parts().isEmpty();
    } catch (PlatformRemovedException justLeft) {
      return false;
    }
  }
}
