package dev.plinth.internal.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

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
    // For an object that it lacks, git repeats the name, which may have spaces.
    if (words.length != 3 || !words[2].chars().allMatch(Character::isDigit)) {
      process.destroyForcibly();
      throw new IOException("the repository lacks the object " + id);
    }
    long size = Long.parseLong(words[2]);
    return new GitRepository.Opened(
        size,
        new InputStream() {
          private long left = size;
          private boolean closed;

          @Override
          public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
          }

          @Override
          public int read(byte[] bytes, int from, int length) throws IOException {
            int count =
                left == 0 && length > 0
                    ? -1
                    : answers.read(bytes, from, (int) Math.min(length, left));
            left -= Math.max(0, count);
            return count;
          }

          // The line's end after the bytes shows that git gave all of them.
          @Override
          public void close() throws IOException {
            if (!closed) {
              closed = true;
              answers.skipNBytes(left);
              left = 0;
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
