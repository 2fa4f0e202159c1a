package dev.plinth.internal.files;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.plinth.internal.RetryingFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Lets one change at a time into a folder, across processes, so that none overwrites another. The
 * changed file cannot carry the lock, since it is replaced.
 */
public final class FolderLock implements AutoCloseable {
  /** A file's lock belongs to the whole process, so its threads must take turns by other means. */
  private static final ReentrantLock THREADS = new ReentrantLock();

  private final Path file;
  private final FileChannel channel;

  private FolderLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Waits for its turn. */
  public static FolderLock take(Path folder) throws IOException {
    Path file = Files.createDirectories(folder).resolve(".plinth-lock.part");
    THREADS.lock();
    try {
      while (true) {
        // Some systems keep a deleted file's name taken until the last waiter has closed it.
        FileChannel channel = RetryingFiles.run(file, () -> FileChannel.open(file, CREATE, WRITE));
        try {
          channel.lock();
          if (channel.size() == 0) {
            return new FolderLock(file, channel);
          }
        } catch (IOException e) {
          channel.close();
          throw e;
        }
        channel.close();
        // One that has content and is still there was left by something else.
        if (file.toFile().length() > 0) {
          Files.deleteIfExists(file);
        }
      }
    } catch (IOException | RuntimeException e) {
      THREADS.unlock();
      throw e;
    }
  }

  /** The file goes, and a byte in it tells those who wait on it that they must open a new one. */
  @Override
  public void close() throws IOException {
    boolean interrupted = Thread.interrupted();
    try (channel) {
      Files.deleteIfExists(file);
      channel.write(ByteBuffer.allocate(1));
    } finally {
      THREADS.unlock();
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
