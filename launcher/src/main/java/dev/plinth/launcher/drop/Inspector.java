package dev.plinth.launcher.drop;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.internal.Folders;
import dev.plinth.launcher.trust.OpenFolders;
import dev.plinth.launcher.trust.Signers;
import dev.plinth.platform.Descriptor;
import java.io.EOFException;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.osgi.framework.Constants;

/** Turns one entry of a drop folder into drops. Whatever is wrong becomes that drop's problem. */
final class Inspector {
  private static final long WORTH_A_PEEK = 1 << 20;

  private final PrivateCopies copies;
  private final Signers signers;

  Inspector(PrivateCopies copies, Signers signers) {
    this.copies = copies;
    this.signers = signers;
  }

  List<Drop> inspect(Path entry, Place place, Consumer<Path> beforeListing) {
    List<Drop> drops = new ArrayList<>();
    for (Drop drop : drops(entry, place, beforeListing)) {
      Optional<Problem> open =
          drop.artifact().isPresent() && drop.artifact().get().code()
              ? OpenFolders.check(drop.file(), entry.resolve("..").normalize())
              : Optional.empty();
      drops.add(open.isPresent() ? drop.rejected(open.get()) : drop);
    }
    return drops;
  }

  private List<Drop> drops(Path entry, Place place, Consumer<Path> beforeListing) {
    if (entry.toFile().isDirectory()) {
      return folder(entry, place, beforeListing);
    }
    // Beside a project's jars and an engine's platform folders lie files of every kind.
    boolean meant =
        place == Place.DROP_FOLDER || (place == Place.PROJECT && FolderContents.isJar(entry));
    return meant ? jar(entry, place, Optional.empty()).stream().toList() : List.of();
  }

  Optional<Drop> jar(Path path, Place place, Optional<Path> owner) {
    File file = path.toFile();
    long size = file.length();
    Drop drop =
        read(
            new Site(path, place, false, owner),
            size,
            out -> {
              if (!file.isFile()) {
                throw new IOException("it is no regular file, or a link that leads nowhere");
              } else if (size == 0) {
                throw new ZipException("it is empty");
              } else if (size > WORTH_A_PEEK) {
                // Each event of a slow copy would otherwise copy all that has arrived so far.
                new ZipFile(file).close();
              }
              try (InputStream in = new FileInputStream(file)) {
                in.transferTo(out);
              }
            });
    return drop.problem().isEmpty() || Files.exists(path, LinkOption.NOFOLLOW_LINKS)
        ? Optional.of(drop)
        : Optional.empty();
  }

  private List<Drop> folder(Path folder, Place place, Consumer<Path> beforeListing) {
    Site site = new Site(folder, place, true, Optional.empty());
    FolderContents contents;
    try {
      contents = new FolderContents(folder, place, beforeListing);
    } catch (IOException e) {
      return List.of(site.rejected(new JarCheck(""), "", unreadable(e)));
    }
    List<Drop> drops = new ArrayList<>();
    if (contents.hasDescriptor()) {
      FolderBundle bundle = new FolderBundle(folder, contents.files);
      drops.add(read(site, bundle.size(), bundle));
    } else if (contents.hasContent && place == Place.DROP_FOLDER) {
      drops.add(site.rejected(new JarCheck(""), "", Descriptor.ABSENT));
    }
    for (Path jar : contents.jars) {
      if (mayBeBundle(jar)) {
        jar(jar, place, Optional.of(folder)).ifPresent(drops::add);
      }
    }
    return drops;
  }

  /**
   * An Unreal platform's folder holds plain jars of its SDK, which are none of the host's business.
   */
  private static boolean mayBeBundle(Path path) {
    if (!path.toFile().isFile()) {
      return false;
    }
    try (JarFile jar = new JarFile(path.toFile(), false)) {
      Manifest manifest = jar.getManifest();
      return manifest != null
          && manifest.getMainAttributes().getValue(Constants.BUNDLE_SYMBOLICNAME) != null;
    } catch (IOException halfCopied) {
      return true;
    }
  }

  private Drop read(Site site, long size, PrivateCopies.Source source) {
    JarCheck check = new JarCheck(site.path + (site.folder ? "/" : "!/"));
    String fingerprint = size + "-unread";
    try {
      if (size > JarCheck.MOST_BYTES) {
        throw JarCheck.tooLarge("4 GiB");
      }
      PrivateCopies.Copy copy = copies.make(size, source);
      fingerprint = copy.fingerprint();
      return site.holding(
          copies.admit(
              copy,
              (path, print) -> {
                Artifact artifact = check.of(path, print);
                // A folder cannot be signed, and need not be while it holds only data.
                if (!site.folder || artifact.code()) {
                  signers.check(path);
                }
                return artifact;
              }));
    } catch (PlinthException e) {
      return site.rejected(check, fingerprint, e.problem());
    } catch (ZipException | EOFException | IllegalArgumentException e) {
      return site.rejected(
          check,
          fingerprint,
          Problem.of(
              "bundle-incomplete",
              "it is not a whole jar (" + e.getMessage() + ")",
              "let the copy finish, or copy it again"));
    } catch (IOException e) {
      return site.rejected(check, fingerprint, unreadable(e));
    }
  }

  private static Problem unreadable(IOException e) {
    return Problem.of(
        "bundle-unreadable",
        "it cannot be copied (" + e.getMessage() + ")",
        "check its permissions and the free space");
  }

  private record Site(Path path, Place place, boolean folder, Optional<Path> owner) {
    Drop holding(Artifact artifact) {
      String name =
          artifact
              .headers()
              .platform()
              .filter(_ -> owner.isEmpty())
              .map(Object::toString)
              .orElse(artifact.headers().symbolicName());
      return new Drop(
          path,
          place,
          folder,
          owner,
          name,
          artifact.fingerprint(),
          Optional.of(artifact),
          artifact.info().filter(_ -> owner.isEmpty()),
          Optional.empty());
    }

    Drop rejected(JarCheck check, String fingerprint, Problem problem) {
      String file = Folders.name(path);
      String stem =
          FolderContents.isJar(path) ? file.substring(0, file.length() - ".jar".length()) : file;
      return new Drop(
          path,
          place,
          folder,
          owner,
          check.name.orElse(stem),
          fingerprint,
          Optional.empty(),
          check.info,
          Optional.of(problem.file().isEmpty() ? problem.at(path.toString(), 0) : problem));
    }
  }
}
