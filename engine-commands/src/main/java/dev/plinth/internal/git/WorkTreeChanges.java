package dev.plinth.internal.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.ini.IniText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the files on disk differ from a revision, in submodules too. What git ignores has not
 * changed. The bytes are compared here, since git would run the repository's filters for that.
 */
public final class WorkTreeChanges {
  private static final String SUBMODULE = "160000";
  private static final String LINK = "120000";

  /** What a revision or the index has at a path. An untracked file has neither mode nor id. */
  private record Entry(String mode, String id, boolean sparse) {}

  private final Predicate<Path> wanted;
  private final Path scratch;
  private final Map<Path, byte[]> former = new HashMap<>();
  private final Set<Path> added = new HashSet<>();
  private final Set<Path> unknown = new TreeSet<>();
  private final Set<Path> covered = new HashSet<>();

  private WorkTreeChanges(Predicate<Path> wanted, Path scratch) {
    this.wanted = wanted;
    this.scratch = scratch;
  }

  /**
   * The changes in some folders of one work tree, and in what their links lead to. All paths are
   * real ones.
   *
   * @param wanted the files whose content matters, by their path in their repository
   * @throws PlinthException if the repository has no such commit, or ignores the first folder
   */
  public static WorkTreeChanges since(
      String revision, Path top, List<Path> folders, Predicate<Path> wanted, Path scratch)
      throws IOException {
    WorkTreeChanges changes = new WorkTreeChanges(wanted, scratch);
    changes.compare(revision, top, folders);
    return changes;
  }

  /** The old bytes of each wanted file that changed or went. Any other that went has none. */
  public Map<Path, byte[]> former() {
    return former;
  }

  /** The files and repositories that are new. */
  public Set<Path> added() {
    return added;
  }

  /**
   * What has changed in a way that cannot be read: a link, or something that is not checked out.
   */
  public Set<Path> unknown() {
    return unknown;
  }

  private void compare(String revision, Path top, List<Path> folders) throws IOException {
    GitProgram git = GitProgram.inWorkTree(top, scratch);
    Map<String, Entry> then = revision(git, revision, top, folders);
    Map<String, Entry> now = new HashMap<>();
    for (String line :
        run(
            git,
            top,
            folders,
            "ls-files",
            "-z",
            "-t",
            "--stage",
            "--cached",
            "--others",
            "--exclude-standard")) {
      String[] words =
          line.startsWith("?")
              ? new String[] {"?", "", "", "", line.substring(2)}
              : line.split("[ \t]", 5);
      now.put(words[4], new Entry(words[1], words[2], words[0].equals("S")));
    }
    if (covered.isEmpty()
        && Stream.concat(then.keySet().stream(), now.keySet().stream())
            .noneMatch(path -> top.resolve(path).startsWith(folders.getFirst()))) {
      throw new PlinthException(
          "git-revision", "git ignores all of " + folders.getFirst(), "add it to a repository");
    }
    covered.addAll(folders);
    try (GitRepository repository = new GitRepository(git, top)) {
      for (Map.Entry<String, Entry> old : then.entrySet()) {
        compare(repository, top, old.getKey(), old.getValue(), now.remove(old.getKey()));
      }
    }
    now.keySet().forEach(path -> added.add(top.resolve(path)));
    for (Map.Entry<String, Entry> old : then.entrySet()) {
      if (old.getValue().mode.equals(LINK) && Files.exists(top.resolve(old.getKey()))) {
        Path target = top.resolve(old.getKey()).toRealPath();
        if (target.startsWith(top) && covered.stream().noneMatch(target::startsWith)) {
          compare(revision, top, List.of(target));
        }
      }
    }
  }

  private void compare(
      GitRepository repository, Path top, String path, Entry then, @Nullable Entry now)
      throws IOException {
    Path file = top.resolve(path);
    boolean isWanted = wanted.test(Path.of(path));
    if (then.mode.equals(SUBMODULE) && Files.exists(file.resolve(".git"))) {
      compare(then.id, file, List.of(file));
    } else if (then.mode.equals(SUBMODULE) || (now != null && now.sparse && !Files.exists(file))) {
      if ((now == null || !now.id.equals(then.id)) && (isWanted || then.mode.equals(SUBMODULE))) {
        unknown.add(file);
      }
    } else if (isWanted || then.mode.equals(LINK)) {
      byte[] bytes;
      try (GitRepository.Opened blob = repository.open(new GitRepository.Blob(path, then.id))) {
        bytes = blob.in().readNBytes(IniText.MAX_BYTES + 1);
      }
      if (isAsOnDisk(bytes, file)) {
        return;
      }
      if (!then.mode.equals(LINK) && !Files.isSymbolicLink(file)) {
        former.put(file, bytes);
      } else if (isWanted || !Files.isRegularFile(file)) {
        unknown.add(file);
      }
    } else if (now == null) {
      former.put(file, new byte[0]);
    }
  }

  private static Map<String, Entry> revision(
      GitProgram git, String revision, Path top, List<Path> folders) {
    Map<String, Entry> entries = new HashMap<>();
    try {
      for (String line :
          run(
              git,
              top,
              folders,
              "ls-tree",
              "-r",
              "-z",
              "--end-of-options",
              revision + "^{commit}")) {
        String[] words = line.split("[ \t]", 4);
        entries.put(words[3], new Entry(words[0], words[2], false));
      }
    } catch (IOException e) {
      throw new PlinthException(
          new Problem(
              "git-revision",
              top.toString(),
              0,
              "the commit " + revision + " cannot be read (" + e.getMessage() + ")",
              "check the name, or fetch more history"),
          e);
    }
    return entries;
  }

  private static List<String> run(GitProgram git, Path top, List<Path> folders, String... command)
      throws IOException {
    List<String> words = new ArrayList<>(List.of(command));
    folders.forEach(
        folder -> words.add("./" + top.relativize(folder).toString().replace('\\', '/')));
    return git.run("", words.toArray(String[]::new));
  }

  /** A checkout may have other line ends than the repository. */
  private static boolean isAsOnDisk(byte[] bytes, Path file) throws IOException {
    if (Files.isSymbolicLink(file)) {
      return Files.readSymbolicLink(file)
          .equals(Path.of(new String(bytes, UTF_8).replace('\0', ' ')));
    }
    if (!Files.isRegularFile(file) || Files.size(file) > IniText.MAX_BYTES) {
      return false;
    }
    byte[] onDisk = Files.readAllBytes(file);
    return Arrays.equals(bytes, onDisk)
        || new String(onDisk, ISO_8859_1)
            .replace("\r\n", "\n")
            .equals(new String(bytes, ISO_8859_1));
  }
}
