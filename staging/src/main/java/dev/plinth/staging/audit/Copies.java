package dev.plinth.staging.audit;

import dev.plinth.internal.RetryingFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Files in the scratch folder for content that cannot be read in order. Safe on any thread. */
final class Copies implements AutoCloseable {
  private final Queue<Path> files = new ConcurrentLinkedQueue<>();
  private final Path scratch;

  Copies(Path scratch) {
    this.scratch = scratch;
  }

  Path of(InputStream in) throws IOException {
    Path copy = Files.createTempFile(scratch, "audit", null);
    files.add(copy);
    try (OutputStream out = Files.newOutputStream(copy)) {
      in.transferTo(out);
    }
    return copy;
  }

  @Override
  public void close() throws IOException {
    for (Path file : files) {
      RetryingFiles.delete(file);
    }
  }
}
