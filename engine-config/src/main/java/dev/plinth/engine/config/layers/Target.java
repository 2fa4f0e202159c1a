package dev.plinth.engine.config.layers;

import java.util.List;

/**
 * What a hierarchy needs to know of its platform.
 *
 * @param chain the oldest ancestor first and the platform last; empty for no platform
 */
public record Target(List<String> chain, boolean confidential) {
  /** No platform: only the shared layers. */
  public static final Target NONE = new Target(List.of(), false);

  /** The platform's name, or empty. */
  public String name() {
    return chain.isEmpty() ? "" : chain.getLast();
  }
}
