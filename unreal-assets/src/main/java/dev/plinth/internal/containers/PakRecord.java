package dev.plinth.internal.containers;

import dev.plinth.internal.binary.Bytes;
import dev.plinth.internal.binary.Malformed;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * What a pak's index says of one entry. A copy lies before the entry's data, and its hash and
 * blocks are taken from there, so that the index stays small in memory.
 */
record PakRecord(long offset, long storedSize, long size, int method, int blocks, int flags) {
  /** The fewest bytes of one that is not packed. */
  static final int LEAST = 50;

  private static final int ENCRYPTED = 1;
  private static final int DELETED = 2;
  private static final int BLOCK = 16;

  /** What a name has that leads to no entry. */
  static final PakRecord GONE = new PakRecord(0, 0, 0, 0, 0, DELETED);

  static PakRecord plain(Bytes in, PakFooter footer) {
    long offset = in.i64();
    long storedSize = in.i64();
    long size = in.i64();
    int method = footer.hasNarrowMethods() ? in.u8() : in.i32();
    in.skip(Checksum.SIZE);
    int blocks = method == 0 ? 0 : in.count(BLOCK);
    in.skip((long) blocks * BLOCK);
    int flags = in.u8();
    in.skip(4);
    return new PakRecord(offset, storedSize, size, method, blocks, flags);
  }

  /** The form of version 10 and later. */
  static PakRecord packed(Bytes in) {
    int bits = in.i32();
    int blocks = bits >>> 6 & 0xFFFF;
    int flags = bits >>> 22 & ENCRYPTED;
    int method = bits >>> 23 & 0x3F;
    in.skip((bits & 0x3F) == 0x3F ? 4 : 0);
    long offset = number(in, bits, 31);
    long size = number(in, bits, 30);
    long storedSize = method == 0 ? size : number(in, bits, 29);
    // A single plain block is as large as the entry, so its size is left out.
    in.skip(blocks > 1 || flags != 0 ? 4L * blocks : 0);
    return new PakRecord(offset, storedSize, size, method, method == 0 ? 0 : blocks, flags);
  }

  /** The entry, whose place in the file is noted. */
  Entry entry(String name, boolean named, Span file, PakFooter footer, Leftovers.Builder parts) {
    if ((flags & DELETED) != 0) {
      return new Entry(
          name, named, 0, 0, Entry.STORED, Entry.State.DELETED, InputStream::nullInputStream);
    } else if (size < 0 || storedSize < 0 || storedSize > file.length()) {
      throw new Malformed("an entry's size does not fit in the file");
    }
    String compression = footer.method(method);
    Entry.State state = Entry.State.of(compression, (flags & ENCRYPTED) != 0);
    int head = LEAST + (footer.hasNarrowMethods() ? 0 : 3) + (method == 0 ? 0 : 4);
    Span extent = file.part(offset, head + (long) blocks * BLOCK + storedSize);
    parts.entry(extent, state);
    return new Entry(
        name, named, size, extent.length(), compression, state, () -> open(extent, footer));
  }

  private InputStream open(Span extent, PakFooter footer) throws IOException {
    long at = extent.length() - storedSize;
    Bytes in = new Bytes(extent.part(0, at).table());
    try {
      PakRecord copy = plain(in.from(0), footer);
      if (!copy.equals(new PakRecord(copy.offset, storedSize, size, method, blocks, flags))) {
        throw new Malformed("its header differs from the index");
      }
      in.skip(footer.hasNarrowMethods() ? 25 : 28);
      Checksum hash = Checksum.sha1(in.take(Checksum.SIZE));
      List<EntryStream.Block> all = new ArrayList<>();
      if (method == 0) {
        all.add(new EntryStream.Block(extent.part(at, storedSize), false));
        at += storedSize;
      }
      for (int left = method == 0 ? 0 : in.i32(); left > 0; left--) {
        if (in.i64() != at) {
          throw new Malformed("its blocks do not follow one another");
        }
        Span block = extent.part(at, in.i64() - at);
        all.add(new EntryStream.Block(block, true));
        at += block.length();
      }
      if (at != extent.length()) {
        throw new Malformed("its blocks do not fill it");
      }
      return new EntryStream(all, size, hash, Checksum.NONE);
    } catch (Malformed e) {
      throw Refusal.damaged(String.valueOf(e.getMessage()));
    }
  }

  private static long number(Bytes in, int bits, int narrow) {
    return (bits >>> narrow & 1) != 0 ? in.u32() : in.i64();
  }
}
