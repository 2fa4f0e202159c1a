package dev.plinth.hal;

import dev.plinth.Engine;
import dev.plinth.log.LogCategory;
import dev.plinth.platform.Platform;
import dev.plinth.platform.PlatformEvent;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;

/**
 * What a HAL part is given. Safe on any thread.
 *
 * <p>Removal takes it all back: it revokes the handles, waits for the frame and the calls in
 * flight, closes open resources, runs the {@link #onRemoval} actions, interrupts and joins the
 * threads, and closes the arena. Past the deadline the arena stays open and the log names the
 * thread at fault.
 */
@ProviderType
public interface PlatformContext {
  /** The platform that the part serves. For a borrowed part, that is the borrower. */
  Platform platform();

  /** The engine, for config and other services. */
  Engine engine();

  /** The platform's log category. */
  LogCategory log();

  /** A shared arena for native memory and libraries, which the host closes. */
  Arena arena();

  /** Starts a daemon thread, which must end when interrupted. If it throws, the platform fails. */
  Thread startThread(String name, Runnable work);

  /** Listens to arrivals and removals until this platform leaves. */
  void listen(Consumer<PlatformEvent> listener);

  /** Runs an action on removal, the last one added first. */
  void onRemoval(AutoCloseable action);

  /** Makes and returns the folder to write to, which is private if the platform is confidential. */
  Path savedDirectory() throws IOException;
}
