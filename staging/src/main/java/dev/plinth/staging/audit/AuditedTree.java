package dev.plinth.staging.audit;

import dev.plinth.staging.search.Slashed;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Everything at and below one path that is to be audited. No link inside it is followed. */
public final class AuditedTree {
  /** A file, a folder or a link. Its name is empty where it is no part of what is audited. */
  record Node(Path file, String name, ContentPath place, BasicFileAttributes attributes) {}

  final List<Node> nodes = new ArrayList<>();

  /** Each git folder, with the place of the files that it tracks. */
  final Map<Path, ContentPath> repositories = new LinkedHashMap<>();

  final Map<ContentPath, IOException> failures = new LinkedHashMap<>();

  private AuditedTree() {}

  /** Lists a path that a user gave. */
  public static AuditedTree of(Path given) throws IOException {
    Path typed = given.normalize();
    String name =
        typed.endsWith("..") || typed.getFileName() == null ? "" : typed.getFileName().toString();
    Path real = given.toRealPath();
    return list(real, name, new ContentPath(Slashed.of(typed), context(real)));
  }

  /** Lists a folder whose own name and place are of no concern. */
  public static AuditedTree inside(Path folder) throws IOException {
    return list(folder.toRealPath(), "", new ContentPath("", ""));
  }

  /** The regular files, as absolute paths. */
  public List<Path> files() {
    return nodes.stream()
        .filter(node -> node.attributes().isRegularFile())
        .map(Node::file)
        .toList();
  }

  /** The same files, relative to what is audited. */
  public List<String> relativeFiles() {
    return nodes.stream()
        .filter(node -> node.attributes().isRegularFile())
        .map(node -> node.place().path())
        .toList();
  }

  private static AuditedTree list(Path top, String topName, ContentPath topPlace)
      throws IOException {
    AuditedTree tree = new AuditedTree();
    Files.walkFileTree(
        top,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            boolean git = folder.endsWith(".git");
            if (git
                || (folder.toString().endsWith(".git") && Files.exists(folder.resolve("HEAD")))) {
              tree.repositories.put(
                  folder,
                  place(git && !folder.equals(top) ? folder.resolve("..").normalize() : folder));
              return FileVisitResult.SKIP_SUBTREE;
            }
            return visitFile(folder, attributes);
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (file.endsWith(".git") && attributes.isRegularFile() && !file.equals(top)) {
              tree.repositories.put(file, place(file.resolve("..").normalize()));
            } else {
              String name = file.equals(top) ? topName : String.valueOf(file.getFileName());
              tree.nodes.add(new Node(file, name, place(file), attributes));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            tree.failures.put(place(file), failure);
            return FileVisitResult.CONTINUE;
          }

          private ContentPath place(Path file) {
            return file.equals(top)
                ? topPlace
                : topPlace.below(Slashed.of(file.subpath(top.getNameCount(), file.getNameCount())));
          }
        });
    return tree;
  }

  /**
   * What rules see of the audited path itself: a file's name, or the way down from a {@code
   * Platforms} or {@code Config} folder. A project that happens to be called after a platform must
   * not pass as that platform's own folder.
   */
  private static String context(Path real) {
    int count = real.getNameCount();
    for (int i = 0; i < count; i++) {
      String name = real.getName(i).toString();
      if (name.equals("Platforms") || name.equals("Config")) {
        return Slashed.of(real.subpath(i, count));
      }
    }
    return Files.isDirectory(real) ? "" : String.valueOf(real.getFileName());
  }
}
