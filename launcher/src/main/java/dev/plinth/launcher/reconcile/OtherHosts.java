package dev.plinth.launcher.reconcile;

import dev.plinth.Problem;
import dev.plinth.deploy.Deployment;
import dev.plinth.deploy.State;
import dev.plinth.launcher.control.Message;
import dev.plinth.launcher.control.Peer;
import dev.plinth.launcher.control.Peers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the hosts in this user's other processes serve from the same root. */
public final class OtherHosts {
  private static final int FIELDS = 10;

  /** What a host says of one file. */
  public record Entry(
      String name,
      String fingerprint,
      State state,
      Optional<Problem> problem,
      Optional<String> lastGood) {}

  /** The entries of each host, and why some gave none. */
  private record Answers(List<Map<String, Entry>> hosts, List<String> silences) {}

  private final Peers peers;
  private final FutureTask<Answers> atStart = new FutureTask<>(() -> call(false));
  private final AtomicBoolean asked = new AtomicBoolean();
  private final Set<String> warnedOf = ConcurrentHashMap.newKeySet();
  private volatile Consumer<String> warnings = _ -> {};

  public OtherHosts(Peers peers) {
    this.peers = peers;
  }

  void warnThrough(Consumer<String> listener) {
    warnings = listener;
  }

  /** For a thread with time to spare, since the JDK takes milliseconds to get ready for a call. */
  public void askAhead() {
    atStart.run();
  }

  /** This host's answer to another's question. */
  public Message answer(List<Deployment> list) throws IOException {
    List<String> fields = new ArrayList<>(List.of(peers.root().toRealPath().toString()));
    for (Deployment entry : list) {
      Problem problem = entry.problem().orElse(Problem.of("", "", ""));
      fields.addAll(
          List.of(
              key(entry.file()),
              entry.name(),
              entry.fingerprint(),
              entry.state().name(),
              entry.lastGood().orElse(""),
              problem.code(),
              problem.file(),
              Integer.toString(problem.line()),
              problem.cause(),
              problem.mend()));
    }
    return new Message(Message.Kind.ANSWER, fields);
  }

  /**
   * For each host, its entries by {@link #key}. One that stands still has none.
   *
   * @param now whether to look for hosts that started after this run
   */
  public List<Map<String, Entry>> ask(boolean now) throws IOException, InterruptedException {
    Answers answers = now || asked.getAndSet(true) ? call(now) : first();
    for (String silence : answers.silences) {
      if (warnedOf.add(silence)) {
        warnings.accept(silence + " [host-silent]");
      }
    }
    return answers.hosts;
  }

  private Answers first() throws IOException, InterruptedException {
    atStart.run();
    try {
      return atStart.get();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
    }
  }

  private Answers call(boolean now) throws IOException {
    List<Map<String, Entry>> hosts = new ArrayList<>();
    List<String> silences = new ArrayList<>();
    for (Peer peer : peers.onThisRoot(now)) {
      try {
        List<String> fields = peer.ask(Message.of(Message.Kind.FILES)).orElse(List.of(""));
        if (fields.getFirst().equals(peers.root().toRealPath().toString())) {
          hosts.add(entries(fields));
        }
      } catch (TimeoutException e) {
        hosts.add(Map.of());
        silences.add(String.valueOf(e.getMessage()));
      }
    }
    return new Answers(hosts, silences);
  }

  /**
   * The list, with what only a running host can know: failed code, stops, and last good versions.
   */
  public List<Deployment> merge(List<Deployment> list, List<Map<String, Entry>> hosts) {
    List<Deployment> merged = new ArrayList<>(list);
    for (Map<String, Entry> host : hosts) {
      merged.replaceAll(own -> merge(own, host.get(key(own.file()))));
    }
    return merged;
  }

  /** A file's name in a way that does not depend on how the root was spelt. */
  public String key(Path file) {
    return (file.startsWith(peers.root()) ? peers.root().relativize(file) : file).toString();
  }

  private static Map<String, Entry> entries(List<String> fields) {
    Map<String, Entry> entries = new HashMap<>();
    for (int at = 1; at < fields.size(); at += FIELDS) {
      List<String> row = fields.subList(at, at + FIELDS);
      Optional<Problem> problem =
          row.get(5).isEmpty()
              ? Optional.empty()
              : Optional.of(
                  new Problem(
                      row.get(5),
                      row.get(6),
                      Integer.parseInt(row.get(7)),
                      row.get(8),
                      row.get(9)));
      entries.put(
          row.get(0),
          new Entry(
              row.get(1),
              row.get(2),
              State.valueOf(row.get(3)),
              problem,
              row.get(4).isEmpty() ? Optional.empty() : Optional.of(row.get(4))));
    }
    return entries;
  }

  private static Deployment merge(Deployment own, @Nullable Entry theirs) {
    if (theirs == null
        || !theirs.fingerprint.equals(own.fingerprint())
        || (theirs.state != State.FAILED
            && theirs.lastGood.isEmpty()
            && !Reconciler.isStop(theirs.problem))) {
      return own;
    }
    return new Deployment(
        theirs.name,
        own.version(),
        own.kind(),
        theirs.state,
        own.file(),
        own.confidential(),
        theirs.problem,
        theirs.lastGood,
        own.info(),
        own.fingerprint());
  }
}
