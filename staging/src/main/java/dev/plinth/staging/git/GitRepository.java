package dev.plinth.staging.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plinth.PlinthException;
import dev.plinth.staging.search.Slashed;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheIterator;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevObject;
import org.eclipse.jgit.revwalk.RevSort;
import org.eclipse.jgit.revwalk.RevTag;
import org.eclipse.jgit.revwalk.RevTree;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.EmptyTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.AndTreeFilter;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;

/** A repository that is only read. None of its hooks, filters or helpers is ever run. */
public final class GitRepository implements AutoCloseable {
  /** Opens some content. */
  public interface Source {
    InputStream open() throws IOException;
  }

  /** One version of one file. It can be opened on any thread while the repository is open. */
  public record Blob(String path, Source source) {}

  /** A file that the next commit adds, alters or deletes. */
  public record Change(String path, Optional<Blob> before, Optional<Blob> after) {}

  /** Receives each commit or tag, oldest first, with the files that are new in it. */
  public interface Visitor {
    void revision(String id, int age, byte[] message, List<Blob> blobs) throws IOException;
  }

  private static final Pattern LFS_POINTER =
      Pattern.compile("\\Aversion https://git-lfs.*\\Roid sha256:((\\w\\w)(\\w\\w)\\w{60})");

  private final Repository repository;

  private GitRepository(FileRepositoryBuilder builder) throws IOException {
    repository = builder.setMustExist(true).build();
    String hash = repository.getConfig().getString("extensions", null, "objectformat");
    if (hash != null && !hash.equals("sha1")) {
      repository.close();
      throw new IOException("its objects are named by " + hash + ", and only SHA-1 is read");
    }
  }

  /** The repository of a git folder, or of a {@code .git} file that points to one. */
  public static GitRepository at(Path git) throws IOException {
    FileRepositoryBuilder builder = ReadOnlySettings.builder();
    return new GitRepository(
        Files.isDirectory(git)
            ? builder.setGitDir(git.toFile())
            : builder.setWorkTree(git.toFile().getParentFile()));
  }

  /** The repository that holds a path, with the index that git names to a hook. */
  public static GitRepository around(Path path) throws IOException {
    Path top =
        workTreeAround(path)
            .orElseThrow(
                () ->
                    new PlinthException(
                        "audit-no-repository",
                        path + " is in no git repository",
                        "leave out --staged"));
    String index = System.getenv(Constants.GIT_INDEX_FILE_KEY);
    return new GitRepository(
        ReadOnlySettings.builder()
            .setWorkTree(top.toFile())
            .setIndexFile(index == null ? null : top.resolve(index).toFile()));
  }

  static Optional<Path> workTreeAround(Path path) throws IOException {
    return Stream.iterate(path.toRealPath(), Objects::nonNull, Path::getParent)
        .filter(top -> Files.exists(top.resolve(Constants.DOT_GIT)))
        .findFirst();
  }

  public boolean isShallow() throws IOException {
    return !repository.getObjectDatabase().getShallowCommits().isEmpty();
  }

  /** The names of its branches, tags and other references. */
  public List<String> refs() throws IOException {
    return repository.getRefDatabase().getRefs().stream().map(Ref::getName).toList();
  }

  /** Visits all that a reference leads to. */
  public void history(Visitor visitor) throws IOException {
    try (RevWalk walk = new RevWalk(repository)) {
      walk.setRetainBody(false);
      walk.sort(RevSort.TOPO);
      walk.sort(RevSort.REVERSE, true);
      for (Ref ref : repository.getRefDatabase().getRefs()) {
        RevObject target = ref.getObjectId() == null ? null : walk.parseAny(ref.getObjectId());
        for (; target instanceof RevTag tag; target = walk.parseAny(tag.getObject())) {
          visit(visitor, tag, 0, List.of());
        }
        switch (target) {
          case null -> {}
          case RevCommit commit -> walk.markStart(commit);
          case RevTree tree -> visitor.revision(shortName(tree), 0, new byte[0], added(tree));
          default -> visit(visitor, target, 0, List.of(blob(ref.getName(), target, false)));
        }
      }
      int age = 0;
      for (RevCommit commit : walk) {
        visit(visitor, commit, ++age, added(commit.getTree(), commit.getParents()));
      }
    }
  }

  /** How the index differs from HEAD, at and below a path. */
  public List<Change> staged(Path path) throws IOException {
    List<Change> changes = new ArrayList<>();
    String below = Slashed.of(repository.getWorkTree().toPath().relativize(path.toRealPath()));
    ObjectId head = repository.resolve("HEAD^{tree}");
    try (TreeWalk walk = new TreeWalk(repository)) {
      if (head == null) {
        walk.addTree(new EmptyTreeIterator());
      } else {
        walk.addTree(head);
      }
      walk.addTree(new DirCacheIterator(repository.readDirCache()));
      walk.setRecursive(true);
      walk.setFilter(
          below.isEmpty()
              ? TreeFilter.ANY_DIFF
              : AndTreeFilter.create(PathFilter.create(below), TreeFilter.ANY_DIFF));
      while (walk.next()) {
        changes.add(new Change(walk.getPathString(), blob(walk, 0), blob(walk, 1)));
      }
    }
    return changes;
  }

  /** The paths in the index. */
  List<String> tracked() throws IOException {
    DirCache index = repository.readDirCache();
    return IntStream.range(0, index.getEntryCount())
        .mapToObj(i -> index.getEntry(i).getPathString())
        .toList();
  }

  @Override
  public void close() {
    repository.close();
  }

  private void visit(Visitor visitor, ObjectId id, int age, List<Blob> blobs) throws IOException {
    visitor.revision(shortName(id), age, repository.open(id).getBytes(), blobs);
  }

  /** The files of a tree that none of the parents has in that form. */
  private List<Blob> added(RevTree tree, RevCommit... parents) throws IOException {
    List<Blob> blobs = new ArrayList<>();
    try (TreeWalk walk = new TreeWalk(repository)) {
      walk.addTree(tree);
      for (RevCommit parent : parents) {
        walk.addTree(parent.getTree());
      }
      walk.setRecursive(true);
      walk.setFilter(TreeFilter.ANY_DIFF);
      while (walk.next()) {
        if (IntStream.rangeClosed(1, parents.length).noneMatch(i -> walk.idEqual(0, i))) {
          blob(walk, 0).ifPresent(blobs::add);
        }
      }
    }
    return blobs;
  }

  private Optional<Blob> blob(TreeWalk walk, int tree) {
    FileMode mode = walk.getFileMode(tree);
    return mode.getBits() == FileMode.TYPE_MISSING
        ? Optional.empty()
        : Optional.of(
            blob(
                walk.getPathString(),
                walk.getObjectId(tree),
                mode.getBits() == FileMode.TYPE_GITLINK));
  }

  private Blob blob(String path, ObjectId id, boolean submodule) {
    return new Blob(path, () -> submodule ? InputStream.nullInputStream() : open(id));
  }

  /** A pointer of Git LFS gives the object that it stands for, if that was fetched. */
  private InputStream open(ObjectId id) throws IOException {
    ObjectLoader object = repository.open(id);
    if (object.getSize() > 1024) {
      return object.openStream();
    }
    byte[] bytes = object.getBytes();
    Matcher pointer = LFS_POINTER.matcher(new String(bytes, ISO_8859_1));
    if (pointer.find()) {
      Path stored =
          repository
              .getCommonDirectory()
              .toPath()
              .resolve("lfs", "objects", pointer.group(2), pointer.group(3), pointer.group(1));
      if (Files.isRegularFile(stored)) {
        return Files.newInputStream(stored);
      }
    }
    return new ByteArrayInputStream(bytes);
  }

  private static String shortName(ObjectId id) {
    return id.abbreviate(12).name();
  }
}
