package dev.plinth.internal.containers;

import dev.plinth.internal.binary.Malformed;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lists a {@code .utoc}, whose entries lie in a {@code .ucas} or in several, its partitions.
 * Immutable.
 */
public final class IoStore {
  /** The first bytes of a {@code .utoc}, in Latin-1. */
  public static final String MAGIC = Toc.MAGIC;

  /** Entries with the same content may share blocks, but not so often that listing is quadratic. */
  private static final int MAX_SHARING = 64;

  private final Toc toc;

  private IoStore(Toc toc) {
    this.toc = toc;
  }

  /**
   * Reads all of a {@code .utoc}.
   *
   * @throws Refusal if it is damaged, or has another version
   */
  public static IoStore read(FileChannel utoc) throws IOException {
    try {
      return new IoStore(new Toc(Span.of(utoc).table()));
    } catch (Malformed e) {
      throw Refusal.damaged(String.valueOf(e.getMessage()));
    }
  }

  /** How many {@code .ucas} files it has. */
  public int partitions() {
    return toc.partitions;
  }

  /**
   * The container, given the partitions that are there by their numbers. Its leftovers are in the
   * order of those numbers.
   *
   * @throws Refusal if the tables do not fit one another, or the files
   */
  public Container with(Map<Integer, FileChannel> partitions) throws IOException {
    Map<Integer, Span> files = new TreeMap<>();
    Map<Integer, Leftovers.Builder> parts = new TreeMap<>();
    for (Map.Entry<Integer, FileChannel> given : partitions.entrySet()) {
      Span file = Span.of(given.getValue());
      files.put(given.getKey(), file);
      parts.put(given.getKey(), new Leftovers.Builder(file));
    }
    try {
      List<Entry> entries = new ArrayList<>();
      long room = (long) MAX_SHARING * toc.blocks;
      int[] firsts = IntStream.range(0, toc.chunks).map(i -> toc.chunk(i).first()).toArray();
      for (int number :
          IntStream.range(0, toc.chunks)
              .boxed()
              .sorted(Comparator.comparingInt(i -> firsts[i]))
              .toList()) {
        Toc.Chunk chunk = toc.chunk(number);
        room -= chunk.end() - chunk.first();
        if (room < 0) {
          throw new Malformed("its chunks overlap");
        }
        list(number, chunk, files, parts, entries);
      }
      return new Container(
          toc.directory.mountPoint(),
          entries,
          toc.directory.empty(),
          Stream.concat(toc.methods.names().stream(), toc.directory.unused().stream()).toList(),
          toc.namesEncrypted,
          parts.values().stream().map(Leftovers.Builder::build).toList());
    } catch (Malformed e) {
      throw Refusal.damaged(String.valueOf(e.getMessage()));
    }
  }

  private void list(
      int number,
      Toc.Chunk chunk,
      Map<Integer, Span> files,
      Map<Integer, Leftovers.Builder> parts,
      List<Entry> entries) {
    String method = Entry.STORED;
    boolean absent = false;
    long storedSize = 0;
    for (int i = chunk.first(); i < chunk.end(); i++) {
      Toc.Block block = toc.block(i);
      Span file = files.get(block.partition());
      absent |= file == null || block.offset() + block.storedSize() > file.length();
      storedSize += block.storedSize();
      // A block that would not shrink is stored, also among compressed ones.
      if (block.method() != 0 && Entry.State.of(method, false) == Entry.State.READABLE) {
        method = toc.methods.get(block.method());
      }
    }
    Entry.State state = absent ? Entry.State.ABSENT : Entry.State.of(method, toc.encrypted);
    for (int i = chunk.first(); i < chunk.end(); i++) {
      Toc.Block block = toc.block(i);
      Span file = files.get(block.partition());
      Leftovers.Builder noted = parts.get(block.partition());
      if (file != null && noted != null && block.offset() < file.length()) {
        long present = Math.min(block.storedSize(), file.length() - block.offset());
        noted.entry(file.part(block.offset(), present), state);
      }
    }
    List<String> paths = toc.directory.paths().getOrDefault(number, List.of());
    Entry.Opener opener = () -> open(number, chunk, files);
    for (String path : paths.isEmpty() ? List.of("(chunk " + toc.id(number) + ")") : paths) {
      entries.add(
          new Entry(path, !paths.isEmpty(), chunk.size(), storedSize, method, state, opener));
    }
  }

  private InputStream open(int number, Toc.Chunk chunk, Map<Integer, Span> files) {
    List<EntryStream.Block> blocks = new ArrayList<>();
    for (int i = chunk.first(); i < chunk.end(); i++) {
      Toc.Block block = toc.block(i);
      Span file = Objects.requireNonNull(files.get(block.partition()));
      blocks.add(
          new EntryStream.Block(
              file.part(block.offset(), block.storedSize()), block.method() != 0));
    }
    return new EntryStream(blocks, chunk.size(), Checksum.NONE, toc.checksum(number));
  }
}
