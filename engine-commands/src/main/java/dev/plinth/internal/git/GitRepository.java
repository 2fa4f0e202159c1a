package dev.plinth.internal.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plinth.PlinthException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A repository that is only read, by the installed git. */
public final class GitRepository implements AutoCloseable {
  /** Some content, and how many bytes it has. */
  public record Opened(long size, InputStream in) implements AutoCloseable {
    @Override
    public void close() throws IOException {
      in.close();
    }
  }

  /** One version of one file. Its id is empty for a submodule, of which only the name is there. */
  public record Blob(String path, String id) {}

  /** A file that the next commit adds, alters or deletes. */
  public record Change(Optional<Blob> before, Optional<Blob> after) {}

  /** Receives each commit or tag, oldest first, with the files that are new in it. */
  public interface Visitor {
    void revision(String id, int age, byte[] message, List<Blob> blobs) throws IOException;
  }

  private static final Pattern LFS_POINTER =
      Pattern.compile("\\Aversion https://git-lfs.*\\Roid sha256:((\\w\\w)(\\w\\w)\\w{60})");

  private final GitProgram git;
  private final GitObjects objects;
  private final Path common;
  private final boolean shallow;

  GitRepository(GitProgram git, Path workingDirectory) throws IOException {
    this.git = git;
    objects = new GitObjects(git);
    List<String> facts = git.run("", "rev-parse", "--is-shallow-repository", "--git-common-dir");
    shallow = facts.getFirst().equals("true");
    common = workingDirectory.resolve(facts.getLast());
  }

  /** The repository of a git folder, or of a {@code .git} file that points to one. */
  public static GitRepository at(Path git, Path scratch) throws IOException {
    return new GitRepository(new GitProgram(git, Optional.empty(), scratch), scratch);
  }

  /** The repository that holds a path, with the index that git names to a hook. */
  public static GitRepository around(Path path, Path scratch) throws IOException {
    Path top =
        workTreeAround(path)
            .orElseThrow(
                () ->
                    new PlinthException(
                        "audit-no-repository",
                        path + " is in no git repository",
                        "leave out --staged"));
    return new GitRepository(GitProgram.inWorkTree(top, scratch).withHooksIndex(), top);
  }

  /** The top of the work tree that holds a path, as a real path. */
  public static Optional<Path> workTreeAround(Path path) throws IOException {
    return Stream.iterate(realPathOf(path), Objects::nonNull, Path::getParent)
        .filter(top -> Files.exists(top.resolve(".git")))
        .findFirst();
  }

  /** The real path of a file, or the one that it had before it was deleted. */
  public static Path realPathOf(Path path) throws IOException {
    Path whole = path.toAbsolutePath();
    Path parent = whole.getParent();
    return Files.exists(whole) || parent == null
        ? whole.toRealPath()
        : realPathOf(parent).resolve(whole.getFileName()).normalize();
  }

  public boolean isShallow() {
    return shallow;
  }

  /** The names of its branches, tags and other references. */
  public List<String> refs() throws IOException {
    return git.run("", "for-each-ref", "--format=%(refname)");
  }

  /** Visits all that a reference, a work tree's HEAD or any stash leads to. */
  public void history(Visitor visitor) throws IOException {
    String stashes = "";
    for (String ref :
        git.run("", "for-each-ref", "--format=%(objecttype) %(objectname) %(refname)")) {
      String[] words = ref.split(" ", 3);
      visitUpToCommit(visitor, words[0], words[1], words[2]);
      if (words[2].equals("refs/stash")) {
        stashes = lines(git.run("", "rev-list", "--walk-reflogs", "refs/stash"));
      }
    }
    String commits =
        lines(git.run(stashes, "rev-list", "--all", "--stdin", "--topo-order", "--reverse"));
    // With -c, a merge has only the files that none of its parents has in that form.
    List<String> parts =
        git.run(
            commits,
            "diff-tree",
            "--stdin",
            "--always",
            "--root",
            "-r",
            "-c",
            "--raw",
            "-z",
            "--no-renames",
            "--ignore-submodules=none");
    int age = 0;
    for (int at = 0; at < parts.size(); ) {
      String commit = parts.get(at++);
      List<Blob> blobs = new ArrayList<>();
      for (; at < parts.size() && parts.get(at).startsWith(":"); at += 2) {
        change(parts.get(at), parts.get(at + 1)).after.ifPresent(blobs::add);
      }
      visitor.revision(commit.substring(0, 12), ++age, bytesOf(commit), blobs);
    }
  }

  /** How the index differs from HEAD, at and below a path. */
  public List<Change> staged(Path path) throws IOException {
    List<String> head = git.run("HEAD^{tree}\n", "cat-file", "--batch-check=%(objectname)");
    String tree =
        head.getFirst().endsWith("missing")
            ? git.run("", "hash-object", "-t", "tree", "--stdin").getFirst()
            : head.getFirst();
    List<String> parts =
        git.run(
            "",
            "diff-index",
            "--cached",
            "--raw",
            "-z",
            "--no-renames",
            "--ita-invisible-in-index",
            "--ignore-submodules=none",
            tree,
            "--",
            path.toRealPath().toString());
    List<Change> changes = new ArrayList<>();
    for (int at = 0; at < parts.size(); at += 2) {
      changes.add(change(parts.get(at), parts.get(at + 1)));
    }
    return changes;
  }

  /**
   * Opens a blob, on any thread. A pointer of Git LFS gives the object that it stands for, if that
   * was fetched.
   */
  public Opened open(Blob blob) throws IOException {
    Opened object =
        blob.id.isEmpty() ? new Opened(0, InputStream.nullInputStream()) : objects.open(blob.id);
    if (object.size > 1024) {
      return object;
    }
    try (object) {
      byte[] bytes = object.in.readAllBytes();
      Matcher pointer = LFS_POINTER.matcher(new String(bytes, ISO_8859_1));
      Path stored =
          pointer.find()
              ? common.resolve(
                  "lfs", "objects", pointer.group(2), pointer.group(3), pointer.group(1))
              : common;
      return Files.isRegularFile(stored)
          ? new Opened(Files.size(stored), Files.newInputStream(stored))
          : new Opened(bytes.length, new ByteArrayInputStream(bytes));
    }
  }

  @Override
  public void close() {
    objects.close();
  }

  /** A reference may lead through tags, and to a tree or a blob. */
  private void visitUpToCommit(Visitor visitor, String type, String id, String ref)
      throws IOException {
    byte[] tag = type.equals("tag") ? bytesOf(id) : new byte[0];
    List<Blob> blobs =
        new ArrayList<>(type.equals("blob") ? List.of(new Blob(ref, id)) : List.of());
    for (String entry :
        type.equals("tree") ? git.run("", "ls-tree", "-r", "-z", id) : List.<String>of()) {
      String[] words = entry.split("[ \t]", 4);
      blob(words[3], words[0], words[2]).ifPresent(blobs::add);
    }
    if (!type.equals("commit")) {
      visitor.revision(id.substring(0, 12), 0, tag, blobs);
    }
    if (type.equals("tag")) {
      String[] words = new String(tag, ISO_8859_1).split("[ \n]", 5);
      visitUpToCommit(visitor, words[3], words[1], ref);
    }
  }

  private byte[] bytesOf(String id) throws IOException {
    try (Opened object = objects.open(id)) {
      return object.in.readAllBytes();
    }
  }

  /** Git gives the modes, then the ids and then a letter. Of each, the parents' come first. */
  private static Change change(String raw, String path) {
    String[] words = raw.replace(":", "").split(" ", -1);
    int versions = words.length / 2;
    return new Change(
        blob(path, words[0], words[versions]),
        blob(path, words[versions - 1], words[2 * versions - 1]));
  }

  private static Optional<Blob> blob(String path, String mode, String id) {
    return mode.equals("000000")
        ? Optional.empty()
        : Optional.of(new Blob(path, mode.equals("160000") ? "" : id));
  }

  private static String lines(List<String> ids) {
    return ids.stream().map(id -> id + "\n").collect(Collectors.joining());
  }
}
