package dev.plinth.core.config.layers;

import java.util.List;

/**
 * What a hierarchy needs to know of its platform.
 *
 * @param chain the oldest ancestor first and the platform last; empty for no platform
 * @param aliases its other names, which plugin lists use
 */
public record Target(List<String> chain, List<String> aliases, boolean confidential) {
  /** No platform: only the shared layers. */
  public static final Target NONE = new Target(List.of(), List.of(), false);

  /** The platform's name, or empty. */
  public String name() {
    return chain.isEmpty() ? "" : chain.getLast();
  }

  boolean isAmong(List<String> names) {
    for (String other : names) {
      if (other.equalsIgnoreCase(name()) || aliases.stream().anyMatch(other::equalsIgnoreCase)) {
        return true;
      }
    }
    return false;
  }
}
