package dev.plinth.it.fuzz;

import dev.plinth.internal.containers.IoStore;
import dev.plinth.internal.containers.Refusal;
import dev.plinth.testing.IoStoreDraft;
import dev.plinth.testing.Packing;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Any bytes are the table of one sound {@code .ucas}, or are refused. */
final class IoStores implements FuzzTarget {
  @Override
  public List<byte[]> seeds() throws IOException {
    return List.of(draft(2).utoc(), draft(8).utoc());
  }

  @Override
  public boolean read(byte[] input, Path folder) throws IOException {
    Path data = folder.resolve("a.ucas");
    if (!Files.exists(data)) {
      Files.write(data, draft(8).ucas(0));
    }
    try (FileChannel utoc = FileChannel.open(FuzzTarget.save(folder.resolve("a.utoc"), input));
        FileChannel ucas = FileChannel.open(data)) {
      Paks.unpack(IoStore.read(utoc).with(Map.of(0, ucas)));
      return true;
    } catch (Refusal refused) {
      return false;
    }
  }

  private static IoStoreDraft draft(int version) throws IOException {
    return new IoStoreDraft(version, "Maps")
        .file("a", Packing.STORED, "stored")
        .file("b", Packing.ZLIB, "packed ".repeat(20));
  }
}
