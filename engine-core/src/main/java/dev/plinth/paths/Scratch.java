package dev.plinth.paths;

import java.io.IOException;
import java.nio.file.Path;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Room for temporary files that may hold a confidential platform's bytes. They are gone when the
 * host exits or, after a kill, when the next one starts. Plinth's launcher gives this service. Safe
 * on any thread.
 */
@ProviderType
public interface Scratch {
  /** A folder that only this user can read. It is on disk. */
  Path folder() throws IOException;

  /**
   * Has a file or folder elsewhere go the same way, for one that must be on its target's disk.
   *
   * @param temporary a name from {@link AtomicFile#temporaryBeside}, which need not exist yet
   */
  void adopt(Path temporary) throws IOException;
}
