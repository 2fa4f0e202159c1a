package dev.plinth.deploy;

import dev.plinth.Subscription;
import java.util.List;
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

  /** Reads the folders again, and returns once the registry shows the result. */
  void rescan();

  /** From now on, reacts to file events. A host that only answers one query never calls this. */
  void follow();

  /** Calls back, on the reconciler's thread, after {@link #list()} changed. It must not block. */
  Subscription listen(Runnable listener);
}
