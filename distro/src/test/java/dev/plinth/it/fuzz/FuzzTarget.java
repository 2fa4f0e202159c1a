package dev.plinth.it.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A parser as the fuzzer meets it. */
public interface FuzzTarget {
  /** Sound inputs, from which the fuzzer starts. */
  List<byte[]> seeds() throws IOException;

  /**
   * Reads an input and uses the result. Anything thrown but a {@link PlinthException} is a finding.
   *
   * @param folder for a parser that takes files
   * @return false if it was refused without an exception
   */
  boolean read(byte[] input, Path folder) throws IOException;

  /** Makes a new file, since ext4 waits for the disk when an old one is emptied and written. */
  static Path save(Path file, byte[] content) throws IOException {
    Files.deleteIfExists(file);
    return Files.write(file, content);
  }

  static List<byte[]> texts(String... seeds) {
    return Stream.of(seeds).map(seed -> seed.getBytes(UTF_8)).toList();
  }
}
