package dev.plinth.internal.registry;

import dev.plinth.platform.Section;

/**
 * Follows the {@code ini:} values of descriptors for the registry. A feature declares it. It is
 * asked only on the thread of a caller whose question has such a value in it, and never by the
 * kernel for itself, so it may wait for the registry.
 */
public interface DescriptorRedirects {
  /** The section with its redirects replaced. From now on their targets are watched. */
  Section resolve(Section section);

  /**
   * A count that rises when an earlier answer may be stale. It takes no lock and allocates nothing.
   */
  long changes();
}
