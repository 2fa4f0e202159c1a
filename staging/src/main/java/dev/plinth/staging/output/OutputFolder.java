package dev.plinth.staging.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.internal.Folders;
import dev.plinth.internal.RetryingFiles;
import dev.plinth.paths.AtomicFile;
import dev.plinth.paths.Scratch;
import dev.plinth.staging.Progress;
import dev.plinth.staging.search.Slashed;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Stream;

/**
 * A folder that is replaced as a whole: the next one is built beside it, and takes its place by
 * renaming. Files that Plinth did not write there are carried over. Closing drops an unused draft.
 */
public final class OutputFolder implements AutoCloseable {
  private static final int LARGEST_TEXT = 64 << 20;

  private final Path folder;
  private final Path draft;
  private final Path former;

  /** Also finishes, or undoes, a swap that a kill interrupted. */
  public OutputFolder(Path given) throws IOException {
    folder = Files.exists(given) ? given.toRealPath() : given.toAbsolutePath().normalize();
    draft = AtomicFile.temporaryBeside(folder);
    former = folder.resolveSibling(".plinth-former-" + folder.getFileName() + ".part");
    if (Files.exists(former) && !Files.exists(folder)) {
      RetryingFiles.rename(former, folder);
    } else if (Files.exists(former)) {
      discardFormer();
    }
    if (Files.exists(folder) && !Files.exists(folder.resolve(Manifest.NAME)) && !isEmpty(folder)) {
      throw refusal(
          folder,
          Files.isDirectory(folder)
              ? "it is not empty, and Plinth did not write it"
              : "it is a file",
          "choose another folder");
    }
  }

  /** A hash that stays the same while the sources, the rules and the folder's files all do. */
  public String stamp(String sources) throws IOException {
    StringBuilder text = new StringBuilder(sources);
    for (Path path : below(folder)) {
      text.append('\n').append(path).append(Content.stampOf(folder.resolve(path), NOFOLLOW_LINKS));
    }
    return Manifest.hash(text.toString().getBytes(UTF_8));
  }

  /** A name for this folder that says nothing of it. */
  public String key() {
    return Manifest.hash(folder.toString().getBytes(UTF_8));
  }

  /** Writes the next folder with its manifest, and returns where it is. */
  public Path draft(SortedMap<String, Content> files, Scratch scratch, Progress progress)
      throws IOException {
    scratch.adopt(draft);
    Files.createDirectories(draft);
    List<Manifest.Entry> entries;
    try {
      entries =
          List.copyOf(files.entrySet()).parallelStream()
              .map(file -> write(file, progress))
              .toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    write(Manifest.NAME, Content.of(new Manifest(Manifest.VERSION, entries).bytes(), false));
    for (Path path : below(draft)) {
      if (Files.isDirectory(draft.resolve(path))) {
        Permissions.normalise(draft.resolve(path), true);
      }
    }
    Permissions.normalise(draft, true);
    carryOver();
    return draft;
  }

  /**
   * Refuses if the draft would undo what somebody did to a file since Plinth wrote it.
   *
   * @throws PlinthException with the first such file
   */
  public void requireUnedited() throws IOException {
    for (Map.Entry<String, String> written : Manifest.hashesIn(folder).entrySet()) {
      Path file = folder.resolve(written.getKey());
      Path next = draft.resolve(written.getKey());
      if (Files.isRegularFile(file)
          && !(Files.isRegularFile(next) && Files.mismatch(file, next) < 0)
          && !isAsWritten(file, written.getValue())) {
        throw new PlinthException(
            new Problem(
                "output-edited",
                file.toString(),
                0,
                "it was edited since it was exported",
                "make that change in the project too, or delete this file"));
      }
    }
  }

  /** Puts the draft in the folder's place. */
  public void swap() throws IOException {
    boolean replacing = Files.exists(folder);
    if (replacing) {
      putAway();
    }
    try {
      RetryingFiles.rename(draft, folder);
    } catch (IOException e) {
      if (replacing) {
        RetryingFiles.rename(former, folder);
      }
      throw e;
    }
    if (replacing) {
      discardFormer();
    }
  }

  @Override
  public void close() throws IOException {
    Folders.delete(draft);
  }

  private void putAway() throws IOException {
    try {
      RetryingFiles.rename(folder, former);
    } catch (FileSystemException e) {
      throw new PlinthException(
          new Problem(
              "output-in-use",
              folder.toString(),
              0,
              "it cannot be renamed, to make way for the new one",
              "close what runs in it or has a file of it open, terminals too"),
          e);
    }
  }

  private Manifest.Entry write(Map.Entry<String, Content> file, Progress progress) {
    try {
      Manifest.Entry entry = write(file.getKey(), file.getValue());
      progress.step();
      return entry;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Manifest.Entry write(String path, Content content) throws IOException {
    Path target = draft.resolve(path);
    Files.createDirectories(target.getParent());
    MessageDigest digest = Manifest.sha256();
    try (InputStream in = new DigestInputStream(content.open(), digest)) {
      long size = Files.copy(in, target);
      Permissions.normalise(target, content.isExecutable());
      return new Manifest.Entry(path, size, HexFormat.of().formatHex(digest.digest()));
    }
  }

  /** Copies, so that the user's files are whole in the folder until the very swap. */
  private void carryOver() throws IOException {
    Set<String> listed = Manifest.listedIn(folder);
    for (Path path : below(folder)) {
      Path file = folder.resolve(path);
      if (Files.isDirectory(file, NOFOLLOW_LINKS) && Folders.isJunction(file)) {
        throw refusal(file, "it is a junction, which Plinth cannot make again", "move it away");
      }
      if (!Files.isDirectory(file, NOFOLLOW_LINKS) && !listed.contains(Slashed.of(path))) {
        if (Files.exists(draft.resolve(path), NOFOLLOW_LINKS)) {
          throw refusal(
              file, "Plinth did not write it, and would have to replace it", "move it away");
        }
        Files.createDirectories(draft.resolve(path).getParent());
        Files.copy(file, draft.resolve(path), NOFOLLOW_LINKS, COPY_ATTRIBUTES);
      }
    }
  }

  /**
   * Deletes what the manifest lists, and moves the rest over its copy: it may since have changed.
   */
  private void discardFormer() throws IOException {
    Set<String> listed = Manifest.listedIn(former);
    Set<String> ownFolders = new HashSet<>();
    for (Path path : below(former).reversed()) {
      Path file = former.resolve(path);
      String name = Slashed.of(path);
      if (listed.contains(name) || ownFolders.contains(name)) {
        ownFolders.add(name.substring(0, Math.max(0, name.lastIndexOf('/'))));
      }
      if (Files.isDirectory(file, NOFOLLOW_LINKS)) {
        if (!ownFolders.contains(name)) {
          Files.createDirectories(folder.resolve(path));
        }
        RetryingFiles.delete(file);
      } else if (!listed.contains(name)) {
        Files.createDirectories(folder.resolve(path).getParent());
        RetryingFiles.rename(file, folder.resolve(path));
      } else if (!name.equals(Manifest.NAME)) {
        RetryingFiles.delete(file);
      }
    }
    RetryingFiles.delete(former.resolve(Manifest.NAME));
    RetryingFiles.delete(former);
  }

  /** A clone may have been checked out with other line ends. */
  private static boolean isAsWritten(Path file, String hash) throws IOException {
    if (Manifest.hash(file).equals(hash)) {
      return true;
    }
    String unix =
        Files.size(file) > LARGEST_TEXT
            ? null
            : Files.readString(file, ISO_8859_1).replace("\r\n", "\n");
    return unix != null
        && Stream.of(unix, unix.replace("\n", "\r\n"))
            .anyMatch(text -> Manifest.hash(text.getBytes(ISO_8859_1)).equals(hash));
  }

  /** A fresh clone of the public repository counts as empty. */
  private static boolean isEmpty(Path folder) throws IOException {
    return Files.isDirectory(folder)
        && Folders.list(folder).stream().allMatch(child -> child.endsWith(".git"));
  }

  /** Everything below a folder, relative to it and with each folder before what it holds. */
  private static List<Path> below(Path top) throws IOException {
    if (!Files.exists(top)) {
      return List.of();
    }
    try (Stream<Path> all = Files.walk(top)) {
      return all.skip(1).map(top::relativize).sorted().toList();
    }
  }

  private static PlinthException refusal(Path file, String cause, String mend) {
    return new PlinthException(new Problem("output-foreign", file.toString(), 0, cause, mend));
  }
}
