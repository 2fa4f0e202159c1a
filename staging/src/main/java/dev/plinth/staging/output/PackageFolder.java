package dev.plinth.staging.output;

import dev.plinth.PlinthException;
import dev.plinth.Problem;
import dev.plinth.internal.Folders;
import dev.plinth.paths.AtomicFile;
import dev.plinth.paths.Scratch;
import dev.plinth.staging.secrets.Policy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * An output folder whose archives are replaced one by one. It has a manifest as a stage has, by
 * which later stages and exports know to leave it out.
 */
public final class PackageFolder {
  private final Path folder;
  private final Path archive;

  /**
   * Writes nothing yet.
   *
   * @throws PlinthException if the archive has no place there, by the rules for a stage
   */
  public PackageFolder(Path given, String name, Policy audience) throws IOException {
    new OutputFolder(given).close();
    folder = Files.exists(given) ? given.toRealPath() : given.toAbsolutePath().normalize();
    archive = folder.resolve(name);
    Set<String> listed = Manifest.listedIn(folder);
    if (listed.stream().anyMatch(path -> path.contains("/"))) {
      throw refusal(
          folder, "it holds a stage or an export, whose next run would delete the archive");
    }
    if (Files.exists(archive) && !listed.contains(name)) {
      throw refusal(archive, "Plinth did not write it, and would have to replace it");
    }
    for (Path other : Folders.list(folder)) {
      if (!other.equals(archive) && audience.search().vocabulary().isIn(Folders.name(other))) {
        throw refusal(other, "its name is confidential, and not for this platform's players");
      }
    }
  }

  /** A free name on the folder's disk, which does not outlive the next run. */
  public Path temporary(Scratch scratch) throws IOException {
    Path temporary = AtomicFile.temporaryBeside(folder);
    scratch.adopt(temporary);
    return temporary;
  }

  /** Has the archive written, and gives it its name once it is whole. */
  public Manifest.Entry write(Scratch scratch, AtomicFile.Draft draft) throws IOException {
    Map<String, String> hashes = new TreeMap<>(Manifest.hashesIn(folder));
    hashes.remove(Folders.name(archive));
    List<Manifest.Entry> entries = new ArrayList<>();
    for (Map.Entry<String, String> other : hashes.entrySet()) {
      Path file = folder.resolve(other.getKey());
      if (Files.isRegularFile(file)) {
        entries.add(new Manifest.Entry(other.getKey(), Files.size(file), other.getValue()));
      }
    }
    if (!Files.exists(folder.resolve(Manifest.NAME))) {
      list(entries);
    }
    AtomicFile.replace(
        archive,
        temporary -> {
          scratch.adopt(temporary);
          draft.makeAt(temporary);
          // It is listed first, or after a kill it would pass for the user's own file.
          entries.add(
              new Manifest.Entry(
                  Folders.name(archive), Files.size(temporary), Manifest.hash(temporary)));
          list(entries);
        });
    return entries.getLast();
  }

  private void list(List<Manifest.Entry> entries) throws IOException {
    List<Manifest.Entry> sorted =
        entries.stream().sorted((a, b) -> a.path().compareTo(b.path())).toList();
    AtomicFile.write(folder.resolve(Manifest.NAME), new Manifest(Manifest.VERSION, sorted).bytes());
  }

  private static PlinthException refusal(Path file, String cause) {
    return new PlinthException(
        new Problem(
            "output-foreign", file.toString(), 0, cause, "move it away, or choose another folder"));
  }
}
