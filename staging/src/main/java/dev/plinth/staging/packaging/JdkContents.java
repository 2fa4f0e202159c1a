package dev.plinth.staging.packaging;

import dev.plinth.internal.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Which module of a JDK holds what. It asks that JDK, since the running one may have fewer. */
final class JdkContents implements AutoCloseable {
  private final FileSystem image;

  JdkContents(Jdk jdk) throws IOException {
    try {
      image =
          FileSystems.newFileSystem(
              URI.create("jrt:/"), Map.of("java.home", jdk.home().toString()));
    } catch (IOException | UncheckedIOException e) {
      if (Thread.currentThread().isInterrupted()) {
        throw e;
      }
      throw jdk.unfit("its lib/modules cannot be read: " + e.getMessage(), "unpack it again");
    }
  }

  NavigableSet<String> modules() throws IOException {
    NavigableSet<String> names = new TreeSet<>();
    try (var all = Files.list(image.getPath("/modules"))) {
      all.map(Folders::name).forEach(names::add);
    }
    return names;
  }

  /** The modules of some classes, as {@code a/b/C}, and of some packages, as {@code a/b/}. */
  NavigableSet<String> modulesOf(Collection<String> names) throws IOException {
    NavigableSet<String> found = new TreeSet<>();
    for (String name : names) {
      String folder = name.substring(0, name.lastIndexOf('/'));
      Path holders = image.getPath("/packages", folder.replace('/', '.'));
      if (Files.isDirectory(holders)) {
        try (var all = Files.list(holders)) {
          for (String module : all.map(Folders::name).toList()) {
            if (holds(module, name)) {
              found.add(module);
            }
          }
        }
      }
    }
    return found;
  }

  /** Whether the JDK was built to be linked from this image, and so has what that lost. */
  boolean standsInForJmods() {
    return Files.exists(
        image.getPath("/modules/jdk.jlink/jdk/tools/jlink/internal/runtimelink/diff_java.base"));
  }

  @Override
  public void close() throws IOException {
    image.close();
  }

  /** A module is also listed for a package of which it has only a subpackage. */
  private boolean holds(String module, String name) throws IOException {
    if (!name.endsWith("/")) {
      return Files.exists(image.getPath("/modules", module, name + ".class"));
    }
    try (var files = Files.list(image.getPath("/modules", module, name))) {
      return files.anyMatch(file -> Folders.name(file).endsWith(".class"));
    }
  }
}
