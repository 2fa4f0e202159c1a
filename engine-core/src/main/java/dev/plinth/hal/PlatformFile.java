package dev.plinth.hal;

import java.io.IOException;
import java.util.List;

/**
 * The platform's save storage. Safe on any thread.
 *
 * <p>Names are relative and use {@code /}. One that is empty or absolute, or would leave the
 * storage, is an {@link IllegalArgumentException}.
 */
public interface PlatformFile {
  /** Whether a file of this name is stored. */
  boolean exists(String name);

  /**
   * The whole content of a file.
   *
   * @throws java.nio.file.NoSuchFileException if there is none
   */
  byte[] read(String name) throws IOException;

  /** Stores a file. After a crash at any moment, the old or the new content is there, whole. */
  void write(String name, byte[] content) throws IOException;

  /** Deletes a file, and says whether there was one. */
  boolean delete(String name) throws IOException;

  /** The name of every stored file, sorted. */
  List<String> list() throws IOException;
}
