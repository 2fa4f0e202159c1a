package dev.plinth.hal;

import dev.plinth.PlinthException;
import dev.plinth.platform.PlatformName;
import dev.plinth.platform.PlatformRemovedException;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Supplier;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The HAL parts of one platform. Safe on any thread.
 *
 * <p>Any public interface named {@code Platform<Part>} is a part. Callers get a handle, never the
 * platform's own object, so they may keep it: after removal it throws {@link
 * PlatformRemovedException}. A part may throw {@link IllegalArgumentException}, {@link
 * PlinthException} and the checked exceptions that its method declares. Anything else puts the
 * platform in the state {@code failed}.
 */
@ProviderType
public interface Hal {
  /** The names of the parts, such as {@code Time}, each with its giver. No code is loaded. */
  SortedMap<String, PlatformName> parts();

  /**
   * The handle of a part, which is made under a deadline on first use. It is empty if the platform
   * has no such part.
   *
   * @throws PlinthException if the platform cannot run on this machine
   * @throws PlatformRemovedException if it has left, or making the part threw or hung
   */
  <T> Optional<T> find(Class<T> part);

  /** As {@link #find}, but an absent part is a {@link PlinthException}. */
  <T> T get(Class<T> part);

  /**
   * Runs calls to the parts on another thread, for a caller that cannot trust them to return.
   *
   * @throws PlatformRemovedException if they miss the deadline, which makes the platform fail
   */
  <T> T underDeadline(String what, Supplier<T> calls);

  /**
   * Makes a removal wait, under its deadline, until this thread calls {@link #endFrame()}, so that
   * native memory stays valid. Handles are still revoked at once. Allocates nothing.
   *
   * @return false, with nothing to end, if the platform has left
   */
  boolean beginFrame();

  /** Ends what {@link #beginFrame()} began on this thread. */
  void endFrame();
}
