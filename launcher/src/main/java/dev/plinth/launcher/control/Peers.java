package dev.plinth.launcher.control;

import dev.plinth.PlinthException;
import dev.plinth.command.Table;
import dev.plinth.internal.Folders;
import dev.plinth.launcher.framework.RunFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * The hosts that run in this user's other processes.
 *
 * @param rootNamed whether the user named the root, so that hosts on other roots are not meant
 */
public record Peers(RunFolder folder, Path root, boolean rootNamed) {
  /**
   * What a host says of itself.
   *
   * @param command what its process was started to do, such as {@code run}
   */
  public record About(long pid, String command, String root, String project) {}

  /**
   * Those on this root. With {@code now} it looks again, and otherwise goes by this run's start.
   */
  public List<Peer> onThisRoot(boolean now) throws IOException {
    List<Path> runs = now ? folder.othersNow() : folder.others();
    List<Peer> peers = new ArrayList<>();
    for (Path run : runs) {
      Path socket = run.resolve(SocketFile.nameFor(root));
      if (Files.exists(socket, LinkOption.NOFOLLOW_LINKS)) {
        peers.add(new Peer(new SocketFile(socket)));
      }
    }
    return peers;
  }

  /**
   * The hosts that a user may mean: the one with an identifier, else those on this root, else any.
   *
   * @param words a command that the host must be able to serve, or none
   */
  public Map<Peer, About> meant(@Nullable Long pid, String words) throws IOException {
    Map<Peer, About> near = pid == null ? answering(onThisRoot(false), words) : Map.of();
    if (!near.isEmpty() || (pid == null && rootNamed)) {
      return near;
    }
    List<Peer> all = new ArrayList<>();
    for (Path run : folder.others()) {
      for (Path file : Folders.list(run)) {
        if (Folders.name(file).startsWith(SocketFile.PREFIX)) {
          all.add(new Peer(new SocketFile(file)));
        }
      }
    }
    all.removeIf(peer -> pid != null && peer.pid() != pid);
    return answering(all, pid == null ? words : "");
  }

  /** The table from which a user picks. */
  public static String table(Collection<About> hosts) {
    Table table = new Table("PID", "COMMAND", "ROOT", "PROJECT");
    hosts.forEach(host -> table.row(host.pid, host.command, host.root, host.project));
    return table.toString();
  }

  /** Why there is nobody to talk to. */
  public PlinthException absence(@Nullable Long pid) {
    return new PlinthException(
        "host-absent",
        pid != null
            ? "no host runs in process " + pid
            : rootNamed ? "no host runs on " + root : "no host runs",
        "start one with 'plinth' or 'plinth run', as this user and with the same PLINTH_RUN_DIR");
  }

  private static Map<Peer, About> answering(List<Peer> peers, String words) {
    Map<Peer, About> found = new LinkedHashMap<>();
    for (Peer peer : peers) {
      try {
        peer.ask(Message.of(Message.Kind.ABOUT, words))
            .filter(fields -> !fields.isEmpty())
            .ifPresent(
                fields ->
                    found.put(
                        peer, new About(peer.pid(), fields.get(0), fields.get(1), fields.get(2))));
      } catch (TimeoutException e) {
        found.put(peer, new About(peer.pid(), "(no answer)", "", ""));
      }
    }
    return found;
  }
}
