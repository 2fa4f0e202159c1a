package dev.plinth.staging.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * Reads objects through as many {@code git cat-file} processes as there are readers at once. Safe
 * on any thread.
 */
final class GitObjects implements AutoCloseable {
  private final GitProgram git;
  private final Queue<Process> idle = new ConcurrentLinkedQueue<>();
  private final Queue<Process> all = new ConcurrentLinkedQueue<>();

  GitObjects(GitProgram git) {
    this.git = git;
  }

  /** The bytes of an object. The stream must be closed. */
  GitRepository.Opened open(String id) throws IOException {
    Process waiting = idle.poll();
    Process process = waiting == null ? git.start("cat-file", "--batch") : waiting;
    if (waiting == null) {
      all.add(process);
    }
    process.getOutputStream().write((id + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
    InputStream answers = process.getInputStream();
    StringBuilder header = new StringBuilder();
    for (int c = answers.read(); c >= 0 && c != '\n'; c = answers.read()) {
      header.append((char) c);
    }
    String[] words = header.toString().split(" ", -1);
    if (words.length != 3) {
      process.destroyForcibly();
      throw new IOException("the repository lacks the object " + id);
    }
    long size = Long.parseLong(words[2]);
    InputStream body =
        BoundedInputStream.builder()
            .setInputStream(answers)
            .setMaxCount(size)
            .setPropagateClose(false)
            .get();
    return new GitRepository.Opened(
        size,
        new FilterInputStream(body) {
          private boolean closed;

          // The line's end after the bytes shows that git gave all of them.
          @Override
          public void close() throws IOException {
            if (!closed) {
              closed = true;
              body.transferTo(OutputStream.nullOutputStream());
              if (answers.read() != '\n') {
                throw new EOFException("the object " + id + " is damaged");
              }
              idle.add(process);
            }
          }
        });
  }

  @Override
  public void close() {
    all.forEach(process -> process.destroyForcibly().onExit().join());
  }
}
