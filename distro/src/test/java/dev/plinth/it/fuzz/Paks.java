package dev.plinth.it.fuzz;

import dev.plinth.internal.containers.Container;
import dev.plinth.internal.containers.Entry;
import dev.plinth.internal.containers.Leftovers;
import dev.plinth.internal.containers.Pak;
import dev.plinth.internal.containers.Refusal;
import dev.plinth.testing.Packing;
import dev.plinth.testing.PakDraft;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Any bytes are a pak, whose entries have the sizes that it states, or are refused. */
final class Paks implements FuzzTarget {
  @Override
  public List<byte[]> seeds() throws IOException {
    List<byte[]> seeds = new ArrayList<>();
    for (int version : List.of(5, 8, 9, 10, 12)) {
      PakDraft draft =
          new PakDraft(version)
              .file("Maps/a", Packing.STORED, "stored")
              .file("b", Packing.ZLIB, "packed ".repeat(20));
      seeds.add(draft.withoutHashes().bytes());
    }
    return seeds;
  }

  @Override
  public boolean read(byte[] input, Path folder) throws IOException {
    try (FileChannel pak = FileChannel.open(FuzzTarget.save(folder.resolve("a.pak"), input))) {
      unpack(Pak.read(pak));
      return true;
    } catch (Refusal refused) {
      return false;
    }
  }

  static void unpack(Container container) throws IOException {
    for (Leftovers leftovers : container.leftovers()) {
      if (leftovers.unexplained() > sizeOf(leftovers.open())) {
        throw new AssertionError("Bytes that nothing accounts for are not all searched");
      }
    }
    for (Entry entry : container.entries()) {
      if (entry.state() == Entry.State.READABLE && sizeOf(entry.open()) != entry.size()) {
        throw new AssertionError(entry + " has another size");
      }
    }
  }

  private static long sizeOf(InputStream content) throws IOException {
    try (content) {
      return content.transferTo(OutputStream.nullOutputStream());
    }
  }
}
