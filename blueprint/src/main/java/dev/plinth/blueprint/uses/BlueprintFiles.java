package dev.plinth.blueprint.uses;

import dev.plinth.blueprint.source.ClassFiles;
import dev.plinth.internal.Folders;
import dev.plinth.internal.assets.Asset;
import dev.plinth.internal.files.UnrealLayout;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Lists the files that may hold Blueprints. */
public final class BlueprintFiles {
  private BlueprintFiles() {}

  /** Whether a file has the name of an asset or of graph text. A {@code .txt} may be anything. */
  public static boolean isNamed(Path file) {
    String name = Folders.name(file).toLowerCase(Locale.ROOT);
    return !name.startsWith(".")
        && (Asset.isNamed(name) || name.endsWith(".t3d") || name.endsWith(".copy"));
  }

  /**
   * A file itself, or those below a folder, sorted. What tools generate is left out, autosaves
   * among it.
   */
  public static List<Path> below(Path path) {
    if (!Files.exists(path)) {
      throw ClassFiles.unreadable(path, new NoSuchFileException(path.toString()));
    }
    List<Path> files = new ArrayList<>();
    try {
      Files.walkFileTree(
          path,
          Set.of(FileVisitOption.FOLLOW_LINKS),
          Integer.MAX_VALUE,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
              return folder.equals(path) || !isLeftOut(path, folder)
                  ? FileVisitResult.CONTINUE
                  : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              if (file.equals(path) || isNamed(file)) {
                files.add(file);
              }
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
              if (e instanceof FileSystemLoopException) {
                return FileVisitResult.CONTINUE;
              }
              throw e;
            }
          });
    } catch (IOException e) {
      throw ClassFiles.unreadable(path, e);
    }
    files.sort(null);
    return files;
  }

  private static boolean isLeftOut(Path top, Path folder) {
    return Folders.name(folder).startsWith(".")
        || (!Folders.name(top.toAbsolutePath()).equalsIgnoreCase("Content")
            && UnrealLayout.isGenerated(
                top.relativize(folder).toString().replace('\\', '/'),
                project -> UnrealLayout.holdsProjectFiles(top.resolve(project))));
  }
}
