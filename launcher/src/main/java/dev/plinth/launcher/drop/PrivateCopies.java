package dev.plinth.launcher.drop;

import dev.plinth.launcher.framework.RunFolder;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/** The copies that Felix loads from, so that a dropped file is never held open or trusted twice. */
final class PrivateCopies {
  private static final long LARGEST_IN_MEMORY = 1 << 20;

  /** Writes the bytes of a copy. */
  interface Source {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Validates a copy. */
  interface Check {
    Artifact of(Path copy, String fingerprint) throws IOException;
  }

  record Copy(Path path, String fingerprint) {}

  private final RunFolder folder;
  private final Map<String, Artifact> known = new ConcurrentHashMap<>();
  private final AtomicInteger count = new AtomicInteger();

  PrivateCopies(RunFolder folder) {
    this.folder = folder;
  }

  /**
   * The fingerprint is the size and two CRCs. It only has to tell one build from the next, which it
   * does at memory speed; trust rests on signatures, never on this.
   */
  Copy make(long expectedSize, Source source) throws IOException {
    Path base = expectedSize > LARGEST_IN_MEMORY ? folder.onDisk() : folder.path();
    Path path = base.resolve(count.incrementAndGet() + ".jar");
    CRC32 first = new CRC32();
    CRC32C second = new CRC32C();
    try (OutputStream out =
        new CheckedOutputStream(
            new CheckedOutputStream(new FileOutputStream(path.toFile()), first), second)) {
      source.writeTo(out);
    } catch (IOException | RuntimeException e) {
      Files.deleteIfExists(path);
      throw e;
    }
    return new Copy(
        path,
        path.toFile().length()
            + "-"
            + Long.toHexString(first.getValue() << 32 | second.getValue()));
  }

  /** The artifact of a copy. Bytes that are already known keep their first copy. */
  Artifact admit(Copy copy, Check check) throws IOException {
    Artifact artifact = known.get(copy.fingerprint);
    try {
      if (artifact == null) {
        Artifact checked = check.of(copy.path, copy.fingerprint);
        artifact = known.computeIfAbsent(copy.fingerprint, _ -> checked);
      }
      return artifact;
    } finally {
      if (artifact == null || !artifact.copy().equals(copy.path)) {
        Files.deleteIfExists(copy.path);
      }
    }
  }

  /** Deletes every copy but these. */
  void keepOnly(Set<String> fingerprints) {
    known
        .values()
        .removeIf(
            artifact ->
                !fingerprints.contains(artifact.fingerprint())
                    && artifact.copy().toFile().delete());
  }
}
