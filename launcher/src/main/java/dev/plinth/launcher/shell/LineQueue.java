package dev.plinth.launcher.shell;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.SynchronousQueue;
import org.jspecify.annotations.Nullable;

/** The lines of a pipe, for a thread whose wait an interrupt must be able to end. */
final class LineQueue {
  private final BlockingQueue<Optional<String>> lines = new SynchronousQueue<>();

  LineQueue(BufferedReader in) {
    Thread.ofPlatform().daemon().name("Plinth shell input").start(() -> pump(in));
  }

  /** Null at the end of the input, or after an interrupt. */
  @Nullable String next() {
    try {
      return lines.take().orElse(null);
    } catch (InterruptedException e) {
      return null;
    }
  }

  private void pump(BufferedReader in) {
    try {
      Optional<String> line;
      do {
        line = read(in);
        lines.put(line);
      } while (line.isPresent());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static Optional<String> read(BufferedReader in) {
    try {
      return Optional.ofNullable(in.readLine());
    } catch (IOException closed) {
      return Optional.empty();
    }
  }
}
