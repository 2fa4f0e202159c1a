package dev.plinth.staging.output;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.paths.AtomicFile;
import dev.plinth.staging.search.Slashed;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** The files chosen for an output, and those that were passed over. For one thread. */
public final class FileSelection {
  /** Says why a file or a folder stays out. Its path is relative, and its parents have passed. */
  public interface Filter {
    Optional<String> objection(Path path, boolean folder) throws IOException;
  }

  /** A file or a whole folder that stays out. */
  public record Omission(String path, String reason) {}

  private final SortedMap<String, Content> files = new TreeMap<>();
  private final List<Omission> omissions = new ArrayList<>();
  private final List<Problem> warnings = new ArrayList<>();

  /** The content of each path in the output. */
  public SortedMap<String, Content> files() {
    return files;
  }

  public List<Omission> omissions() {
    return omissions.stream().distinct().sorted((a, b) -> a.path().compareTo(b.path())).toList();
  }

  public List<Problem> warnings() {
    return List.copyOf(warnings);
  }

  public void warn(Problem problem) {
    warnings.add(problem);
  }

  public void omit(String path, String reason) {
    omissions.add(new Omission(path, reason));
  }

  /** Adds a file to the output. */
  public void add(String path, Content content) {
    boolean strays =
        Arrays.stream(path.split("[/\\\\]", -1))
            .anyMatch(name -> name.isEmpty() || name.equals(".."));
    if (strays || path.equals(Manifest.NAME) || files.putIfAbsent(path, content) != null) {
      throw new PlinthException(
          "output-path",
          path + " is taken, or is not inside the output",
          "rename one of the files");
    }
  }

  /**
   * The files at and below a path that pass a filter, by their path relative to the top. A link
   * counts only if it stays below the top, and if what it leads to passes as well.
   */
  public SortedMap<String, Path> gather(Path top, Path start, Filter filter) throws IOException {
    SortedMap<String, Path> found = new TreeMap<>();
    Path realTop = top.toRealPath();
    Files.walkFileTree(
        start,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
              throws IOException {
            return folder.equals(top) || admits(folder, attributes)
                ? FileVisitResult.CONTINUE
                : FileVisitResult.SKIP_SUBTREE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            if (admits(file, attributes)) {
              found.put(Slashed.of(top.relativize(file)), file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            if (filter.objection(top.relativize(file), true).isEmpty()) {
              if (!(e instanceof FileSystemLoopException)) {
                throw e;
              }
              omit(Slashed.of(top.relativize(file)), "it is a link to a folder above it");
            }
            return FileVisitResult.CONTINUE;
          }

          private boolean admits(Path path, BasicFileAttributes attributes) throws IOException {
            String name = Slashed.of(top.relativize(path));
            Optional<String> objection =
                objection(top, top.relativize(path), attributes.isDirectory(), filter);
            if (objection.isEmpty()
                && (path.equals(start) || Files.isSymbolicLink(path) || attributes.isOther())) {
              objection = strayLink(realTop, path, filter);
              objection.ifPresent(
                  cause ->
                      warn(
                          new Problem(
                              "output-link",
                              name,
                              0,
                              cause + ", so it is left out",
                              "copy the file in")));
            }
            if (objection.isEmpty()
                && name.indexOf(0xFFFD) >= 0
                && !Files.exists(top.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
              throw new PlinthException(
                  new Problem(
                      "output-path",
                      name,
                      0,
                      "its name is not UTF-8, and would change",
                      "rename it"));
            }
            objection.ifPresent(reason -> omit(name, reason));
            return objection.isEmpty();
          }
        });
    return found;
  }

  private static Optional<String> objection(Path top, Path path, boolean folder, Filter filter)
      throws IOException {
    return AtomicFile.isTemporary(path)
            || (folder && Files.exists(top.resolve(path).resolve(Manifest.NAME)))
        ? Optional.of("Plinth wrote it")
        : filter.objection(path, folder);
  }

  private static Optional<String> strayLink(Path realTop, Path link, Filter filter)
      throws IOException {
    if (!Files.isRegularFile(link) && !Files.isDirectory(link)) {
      return Optional.of("it is no file, or a link to none");
    }
    Path real = link.toRealPath();
    if (!real.startsWith(realTop)) {
      return Optional.of("it is a link out of the project");
    }
    Path target = realTop.relativize(real);
    for (int names = 1; names <= target.getNameCount(); names++) {
      boolean folder = names < target.getNameCount() || Files.isDirectory(real);
      if (objection(realTop, target.subpath(0, names), folder, filter).isPresent()) {
        return Optional.of("it is a link to something that stays out");
      }
    }
    return Optional.empty();
  }
}
