package dev.plinth.launcher.commands;

import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.State;
import dev.plinth.internal.RetryingFiles;
import dev.plinth.launcher.reconcile.OtherHosts;
import dev.plinth.launcher.reconcile.Reconciler;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Waits until the bytes now on disk serve, here and in every running host on the same root. */
final class ActivationWait {
  private static final long POLL_MILLIS = 5;

  /** A rejection must last this long, since a file is rejected all the while it is being copied. */
  private static final Duration GRACE = Duration.ofSeconds(1);

  private ActivationWait() {}

  /** How a wait ended: with the file that decided it, if there was one. */
  record Outcome(boolean usable, Optional<Deployment> entry) {}

  static Outcome usable(
      Reconciler reconciler, UnaryOperator<List<Deployment>> choice, Duration timeout)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    long badSince = start;
    Optional<Deployment> lastBad = Optional.empty();
    boolean justRead = false;
    while (true) {
      List<Map<String, OtherHosts.Entry>> hosts = reconciler.otherHosts().ask(true);
      List<Deployment> files =
          choice.apply(reconciler.otherHosts().merge(reconciler.list(), hosts));
      Optional<Deployment> active =
          files.stream().filter(entry -> entry.state() == State.ACTIVE).findFirst();
      Optional<Deployment> bad =
          files.stream()
              .filter(
                  entry ->
                      entry.state() == State.REJECTED
                          || entry.state() == State.FAILED
                          || Reconciler.isStop(entry.problem()))
              .findFirst();
      if (bad.isEmpty()
          && active.isPresent()
          && hosts.stream().allMatch(host -> serves(reconciler, host, active.get()))) {
        return new Outcome(true, active);
      }
      long now = System.nanoTime();
      if (!bad.equals(lastBad)
          || bad.filter(entry -> RetryingFiles.isLocked(entry.file())).isPresent()) {
        lastBad = bad;
        badSince = now;
      }
      boolean settledBad =
          bad.isPresent()
              && (bad.get().state() == State.FAILED || now - badSince > GRACE.toNanos());
      boolean over = settledBad || now - start > timeout.toNanos();
      if (over && justRead) {
        return new Outcome(false, bad.or(() -> active).or(() -> files.stream().findFirst()));
      }
      // Events may come late: where the JDK polls for them, by more than the grace.
      justRead = over;
      if (over) {
        reconciler.rescan();
      }
      Thread.sleep(POLL_MILLIS);
    }
  }

  private static boolean serves(
      Reconciler reconciler, Map<String, OtherHosts.Entry> host, Deployment entry) {
    String key = reconciler.otherHosts().key(entry.file());
    OtherHosts.Entry theirs = host.get(key);
    // A host with another project never sees a file of this one's.
    return theirs == null
        ? Path.of(key).isAbsolute()
        : theirs.fingerprint().equals(entry.fingerprint())
            && (theirs.state() == State.ACTIVE || theirs.state() == State.SHADOWED);
  }
}
