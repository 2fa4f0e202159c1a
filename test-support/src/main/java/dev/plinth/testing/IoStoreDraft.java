package dev.plinth.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Writes a {@code .utoc} and its {@code .ucas} files. All entries lie in one folder. */
public final class IoStoreDraft {
  private static final long PARTITION = 1L << 32;

  private final int version;
  private final String folder;
  private final LittleEndian places = new LittleEndian();
  private final LittleEndian blocks = new LittleEndian();
  private final LittleEndian hashes = new LittleEndian();
  private final List<LittleEndian> partitions = new ArrayList<>(List.of(new LittleEndian()));
  private final List<String> names = new ArrayList<>();
  private UnaryOperator<byte[]> hash = _ -> new byte[20];
  private boolean encrypted;

  public IoStoreDraft(int version, String folder) {
    this.version = version;
    this.folder = folder;
  }

  /** Sets what gives the 20 bytes of each later entry's hash, which are otherwise zero. */
  public IoStoreDraft hashing(UnaryOperator<byte[]> function) {
    hash = function;
    return this;
  }

  public IoStoreDraft file(String name, Packing packing, String text) throws IOException {
    return file(name, packing, text.getBytes(UTF_8));
  }

  /** One encrypted entry marks the whole as encrypted. */
  public IoStoreDraft file(String name, Packing packing, byte[] content) throws IOException {
    encrypted |= packing == Packing.ENCRYPTED;
    names.add(name);
    places.number(Long.reverseBytes((long) blocks.size() / 12 * Packing.BLOCK) >>> 24, 5);
    places.number(Long.reverseBytes(content.length) >>> 24, 5);
    hashes.bytes(hash.apply(content)).zeros(version >= 8 ? 4 : 13);
    int left = content.length;
    LittleEndian data = partitions.getLast();
    for (byte[] block : packing.blocks(content)) {
      blocks.number((partitions.size() - 1) * PARTITION + data.size(), 5).number(block.length, 3);
      blocks.number(Math.min(left, Packing.BLOCK), 3).number(packing.method, 1);
      data.bytes(block).zeros(-block.length & 15);
      left -= Packing.BLOCK;
    }
    return this;
  }

  /** Adds bytes that no entry accounts for. */
  public IoStoreDraft stray(byte[] bytes) {
    partitions.getLast().bytes(bytes);
    return this;
  }

  /** Puts the later entries into another {@code .ucas}. */
  public IoStoreDraft nextPartition() {
    partitions.add(new LittleEndian());
    return this;
  }

  public byte[] ucas(int partition) {
    return partitions.get(partition).toArray();
  }

  public byte[] utoc() {
    int count = names.size();
    LittleEndian directory = new LittleEndian().string("../../../").i32(2);
    directory.i32(-1).i32(1).i32(-1).i32(-1);
    directory.i32(count).i32(-1).i32(-1).i32(count == 0 ? -1 : 0).i32(count);
    for (int i = 0; i < count; i++) {
      directory.i32(i).i32(i + 1 == count ? -1 : i + 1).i32(i);
    }
    directory.i32(count + 1);
    names.forEach(directory::string);
    directory.string(folder);

    LittleEndian toc = new LittleEndian().bytes("-==--==--==--==-".getBytes(ISO_8859_1));
    toc.i32(version).i32(144).i32(count).i32(blocks.size() / 12).i32(12).i32(2).i32(32);
    toc.i32(Packing.BLOCK).i32(directory.size()).i32(partitions.size()).zeros(24);
    toc.i32(encrypted ? 11 : 9).i32(0).i64(PARTITION).zeros(48);
    for (int i = 0; i < count; i++) {
      toc.i64(i).i32(0);
    }
    toc.bytes(places.toArray()).bytes(blocks.toArray()).methodName("Zlib").methodName("Oodle");
    return toc.bytes(directory.toArray()).bytes(hashes.toArray()).toArray();
  }

  /** Writes {@code name.utoc} and its partitions, and returns the first. */
  public Path writeTo(Path parent, String name) throws IOException {
    for (int i = 0; i < partitions.size(); i++) {
      Files.write(parent.resolve(name + (i == 0 ? "" : "_s" + i) + ".ucas"), ucas(i));
    }
    return Files.write(parent.resolve(name + ".utoc"), utoc());
  }
}
