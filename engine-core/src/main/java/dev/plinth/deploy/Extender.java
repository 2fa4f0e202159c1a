package dev.plinth.deploy;

import dev.plinth.Problem;
import dev.plinth.Subscription;
import dev.plinth.platform.PlatformInfo;
import dev.plinth.platform.PlatformName;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The service that turns started bundles into platforms, whoever installed them. It needs no
 * driving; a reconciler drives it so that several changes become visible as one. Safe on any
 * thread.
 */
@ProviderType
public interface Extender {
  /** The framework property with the milliseconds that foreign code gets; 5000 if it is not set. */
  String DEADLINE = "plinth.deadline.ms";

  /**
   * Runs changes to bundles, then swaps the registry once. It returns when what left has been taken
   * back, or the deadline for that has passed.
   *
   * @return what became of each started platform and of each bundle whose code failed, by bundle id
   */
  Map<Long, Verdict> deploy(Advice advice, Runnable changes);

  /** As {@link #deploy}, with the last advice and no changes: waits for what is under way. */
  Map<Long, Verdict> settle();

  /** Calls back, on the engine's event thread, after a bundle's code has failed. */
  Subscription onFailure(Runnable listener);

  /**
   * What a reconciler knows and the framework does not.
   *
   * @param placements the platforms that it installed, by bundle id
   * @param retired bundles about to be uninstalled or refreshed, which must serve no longer
   * @param confidential names of files that count as confidential, installed or not
   */
  record Advice(
      Map<Long, Placement> placements, Set<Long> retired, Set<PlatformName> confidential) {
    /** No advice, as in a foreign container. */
    public static final Advice NONE = new Advice(Map.of(), Set.of(), Set.of());
  }

  /**
   * Where a platform came from.
   *
   * @param info its descriptor, with what the project and the command line override
   * @param origin what to put before an entry's path so that a user finds the file
   * @param rank of bundles that give one platform, the lowest rank that can serve does
   * @param members the ids of the bundles inside its folder
   */
  record Placement(PlatformInfo info, String origin, int rank, List<Long> members) {}

  /** What became of a bundle. */
  record Verdict(State state, Optional<Problem> problem, boolean confidential) {}
}
