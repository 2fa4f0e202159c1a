package dev.plinth.deploy;

import dev.plinth.Subscription;
import dev.plinth.platform.PlatformName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The reconciler's view of the root's {@code Platforms/} and the project's {@code Platforms/} and
 * {@code Binaries/}. Plinth's launcher gives this service; a foreign container has none. Safe on
 * any thread.
 */
@ProviderType
public interface Deployments {
  /** Every jar and platform folder, sorted by name and then by file. */
  List<Deployment> list();

  /**
   * What would become of a jar, going by its own contents and by whether its imports are there. It
   * is not deployed, and none of its code runs.
   *
   * @throws java.nio.file.NoSuchFileException if there is no such file
   */
  Deployment examine(Path jar) throws IOException;

  /** Reads the folders again, and returns once the registry shows the result. */
  void rescan();

  /**
   * From now on, lets the project's code run. Until then its declared services cannot be found and
   * its classes cannot be loaded, so a command that merely reads a project never calls this.
   *
   * @param platform whose module rules decide which bundles load; by default, the host platform's
   */
  void loadProject(Optional<PlatformName> platform);

  /**
   * From now on, reacts to file events and lets the project's code run, unless the project was only
   * found from the working directory. A host that only answers one query never calls this.
   */
  void follow();

  /** Calls back, on the reconciler's thread, after {@link #list()} changed. It must not block. */
  Subscription listen(Runnable listener);
}
