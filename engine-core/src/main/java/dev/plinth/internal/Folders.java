package dev.plinth.internal;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the JDK lacks for whole folders. Deleting and moving never follow a link. */
public final class Folders {
  private Folders() {}

  /** The entries of a folder, sorted; none if there is no such folder. */
  public static List<Path> list(Path folder) throws IOException {
    // The JDK opens it before it looks, and opening a pipe would wait for ever.
    if (!folder.toFile().isDirectory() && folder.toFile().exists()) {
      return List.of();
    }
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
      for (Path entry : stream) {
        entries.add(entry);
      }
    } catch (NoSuchFileException | NotDirectoryException absent) {
      return List.of();

    } catch (DirectoryIteratorException e) {
      throw e.getCause();
    }
    entries.sort(null);
    return entries;
  }

  /** The entry of a folder with this name, in any letter case. The exact spelling comes first. */
  public static Optional<Path> find(Path folder, String name) throws IOException {
    Path exact;
    try {
      exact = folder.resolve(name);
    } catch (InvalidPathException noFileHasIt) {
      return Optional.empty();
    }
    if (exact.toFile().exists()) {
      return Optional.of(exact);
    }
    for (Path entry : list(folder)) {
      if (name(entry).equalsIgnoreCase(name)) {
        return Optional.of(entry);
      }
    }
    return Optional.empty();
  }

  /** The last step of a path. */
  public static String name(Path path) {
    return String.valueOf(path.getFileName());
  }

  /** Deletes a file, a link or a folder with all it holds, if it is there. */
  public static void delete(Path path) throws IOException {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS) && !isJunction(path)) {
      for (Path entry : list(path)) {
        delete(entry);
      }
    }
    RetryingFiles.delete(path);
  }

  /** Whether a folder is NTFS's other kind of link, which the JDK walks into as into any folder. */
  public static boolean isJunction(Path folder) throws IOException {
    return !isPosix(folder)
        && Files.readAttributes(folder, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
            .isOther()
        && !folder
            .toRealPath()
            .equals(folder.resolve("..").normalize().toRealPath().resolve(name(folder)));
  }

  /** Whether a path's file system has POSIX's permissions, and its rules for files in use. */
  public static boolean isPosix(Path path) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  /** Makes a folder that only its owner can enter, whatever the one above it allows. */
  public static Path createPrivate(Path folder) throws IOException {
    if (isPosix(folder)) {
      return Files.createDirectory(
          folder,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }
    AclFileAttributeView access =
        Files.getFileAttributeView(Files.createDirectory(folder), AclFileAttributeView.class);
    access.setAcl(
        List.of(
            AclEntry.newBuilder()
                .setType(AclEntryType.ALLOW)
                .setPrincipal(access.getOwner())
                .setPermissions(AclEntryPermission.values())
                .setFlags(AclEntryFlag.FILE_INHERIT, AclEntryFlag.DIRECTORY_INHERIT)
                .build()));
    return folder;
  }

  /** Moves a file or a folder to a name that is free, also on another file system. */
  public static void move(Path from, Path to) throws IOException {
    try {
      RetryingFiles.run(to, () -> Files.move(from, to));
    } catch (DirectoryNotEmptyException otherFileSystem) {
      Files.createDirectory(to);
      for (Path entry : list(from)) {
        move(entry, to.resolve(name(entry)));
      }
      RetryingFiles.delete(from);
    }
  }
}
