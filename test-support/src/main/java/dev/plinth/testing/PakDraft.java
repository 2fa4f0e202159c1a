package dev.plinth.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes a {@code .pak}. */
public final class PakDraft {
  private static final List<String> METHODS = List.of("Zlib", "Oodle", "", "", "");

  /** Without a name, its bytes belong to no entry. */
  private record Item(String name, Packing packing, LittleEndian content) {}

  private final int version;
  private final List<Item> items = new ArrayList<>();
  private String mountPoint = "../../../";
  private boolean named = true;
  private boolean hashed = true;

  public PakDraft(int version) {
    this.version = version;
  }

  public PakDraft mountedAt(String folder) {
    mountPoint = folder;
    return this;
  }

  /** Leaves out the directory, as version 10 and later may. */
  public PakDraft withoutNames() {
    named = false;
    return this;
  }

  /** Leaves the hashes zero, so that damage reaches the parsers behind them. */
  public PakDraft withoutHashes() {
    hashed = false;
    return this;
  }

  public PakDraft file(String name, Packing packing, String text) {
    return file(name, packing, text.getBytes(UTF_8));
  }

  public PakDraft file(String name, Packing packing, byte[] content) {
    items.add(new Item(name, packing, new LittleEndian().bytes(content)));
    return this;
  }

  /** Adds bytes that no entry accounts for. */
  public PakDraft stray(byte[] bytes) {
    return file("", Packing.STORED, bytes);
  }

  public byte[] bytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    write(bytes);
    return bytes.toByteArray();
  }

  public Path writeTo(Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      write(out);
    }
    return file;
  }

  private void write(OutputStream out) throws IOException {
    LittleEndian records = new LittleEndian();
    Map<String, Map<String, Integer>> folders = new LinkedHashMap<>();
    long offset = 0;
    int count = 0;
    for (Item item : items) {
      byte[] content = item.content.toArray();
      List<byte[]> blocks = item.packing.blocks(content);
      LittleEndian stored = new LittleEndian();
      blocks.forEach(stored::bytes);
      byte[] head = new byte[0];
      if (!item.name.isEmpty()) {
        count++;
        head = record(item, blocks, stored).toArray();
        int slash = item.name.lastIndexOf('/') + 1;
        folders
            .computeIfAbsent(
                slash == 0 ? "/" : item.name.substring(0, slash), _ -> new LinkedHashMap<>())
            .put(item.name.substring(slash), records.size());
        if (version >= 10) {
          pack(records, item, offset, blocks, stored.size());
        } else {
          records.string(item.name).i64(offset).bytes(head, 8);
        }
      }
      out.write(head);
      out.write(stored.toArray());
      offset += head.length + stored.size();
    }

    LittleEndian index = new LittleEndian().string(mountPoint).i32(count);
    if (version >= 10) {
      index.i64(0).i32(0).i32(named ? 1 : 0);
      if (named) {
        LittleEndian directory = directory(folders);
        index.i64(offset).i64(directory.size()).bytes(hash(directory));
        out.write(directory.toArray());
        offset += directory.size();
      }
      index.i32(records.size()).bytes(records.toArray()).i32(0);
    } else {
      index.bytes(records.toArray());
    }
    out.write(index.toArray());
    LittleEndian footer = new LittleEndian().zeros(version >= 7 ? 17 : 1);
    footer.i32(0x5A6F12E1).i32(version).i64(offset).i64(index.size()).bytes(hash(index));
    footer.zeros(version == 9 ? 1 : 0);
    METHODS.stream().limit(version >= 8 ? 5 : 0).forEach(footer::methodName);
    out.write(footer.toArray());
  }

  private byte[] hash(LittleEndian bytes) {
    return hashed ? bytes.sha1() : new byte[20];
  }

  private LittleEndian record(Item item, List<byte[]> blocks, LittleEndian stored) {
    LittleEndian head = new LittleEndian().i64(0).i64(stored.size()).i64(item.content.size());
    head.i32(item.packing.method).bytes(hash(stored));
    if (item.packing.method != 0) {
      long at = 57 + 16L * blocks.size();
      head.i32(blocks.size());
      for (byte[] block : blocks) {
        head.i64(at).i64(at + block.length);
        at += block.length;
      }
    }
    return head.number(item.packing == Packing.ENCRYPTED ? 1 : 0, 1).i32(Packing.BLOCK);
  }

  /** Its offset takes eight bytes, and its sizes four. */
  private static void pack(
      LittleEndian records, Item item, long offset, List<byte[]> blocks, int storedSize) {
    int method = item.packing.method;
    int count = method == 0 ? 0 : blocks.size();
    int encrypted = item.packing == Packing.ENCRYPTED ? 1 : 0;
    records.i32(3 << 29 | method << 23 | encrypted << 22 | count << 6 | (Packing.BLOCK >> 11));
    records.i64(offset).i32(item.content.size());
    if (method != 0) {
      records.i32(storedSize);
      blocks.stream().limit(count > 1 ? count : 0).forEach(block -> records.i32(block.length));
    }
  }

  private static LittleEndian directory(Map<String, Map<String, Integer>> folders) {
    LittleEndian directory = new LittleEndian().i32(folders.size());
    folders.forEach(
        (folder, files) -> {
          directory.string(folder).i32(files.size());
          files.forEach((name, place) -> directory.string(name).i32(place));
        });
    return directory;
  }
}
