package dev.plinth.internal.containers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plinth.internal.binary.Bytes;
import dev.plinth.internal.binary.Malformed;
import java.util.HexFormat;

/** The tables of a {@code .utoc}. Rows are decoded when they are asked for. Immutable. */
final class Toc {
  static final String MAGIC = "-==--==--==--==-";

  private static final int HEADER = 144;
  private static final int BLOCK_ROW = 12;
  private static final int MAX_PARTITIONS = 1000;
  private static final int ENCRYPTED = 2;
  private static final int SIGNED = 4;

  /** A run of blocks. */
  record Chunk(int first, int end, long size) {}

  record Block(int partition, long offset, int storedSize, int size, int method) {}

  final int chunks;
  final int blocks;
  final int partitions;
  final boolean encrypted;
  final boolean namesEncrypted;
  final MethodNames methods;
  final TocDirectory directory;

  private final int version;
  private final long blockSize;
  private final long partitionSize;
  private final Bytes ids;
  private final Bytes places;
  private final Bytes blockRows;
  private final Bytes hashes;

  Toc(byte[] file) throws Refusal {
    if (!new String(file, 0, Math.min(file.length, MAGIC.length()), ISO_8859_1).equals(MAGIC)) {
      throw new Refusal("it does not start as a .utoc does");
    }
    Bytes in = new Bytes(file).from(MAGIC.length());
    version = in.i32() & 0xFF;
    if (version < 2 || version > 8) {
      throw new Refusal("it is a .utoc of version " + version + ", and Plinth reads 2 to 8");
    }
    expect(in, HEADER);
    chunks = in.count(22);
    blocks = in.count(BLOCK_ROW);
    expect(in, BLOCK_ROW);
    int methodCount = in.i32();
    expect(in, MethodNames.WIDTH);
    blockSize = in.u32();
    long directorySize = in.u32();
    // What a version does not have yet is zero.
    partitions = Math.max(1, in.i32());
    in.skip(24);
    int flags = in.i32();
    long seeds = in.u32();
    long limit = in.i64();
    long overflows = in.u32();
    partitionSize = limit > 0 ? limit : Long.MAX_VALUE;
    if (blockSize == 0 || partitions > MAX_PARTITIONS) {
      throw new Malformed("its header's sizes are impossible");
    }

    in = in.from(HEADER);
    ids = in.slice(12L * chunks);
    places = in.slice(10L * chunks);
    in.skip(4 * (seeds + overflows));
    blockRows = in.slice((long) BLOCK_ROW * blocks);
    methods = MethodNames.read(in, methodCount);
    // Two signatures, and a hash of each block.
    in.skip((flags & SIGNED) != 0 ? 2 * in.u32() + (long) Checksum.SIZE * blocks : 0);
    Bytes names = in.slice(directorySize);
    hashes = in.slice((version >= 8 ? 24L : 33L) * chunks);
    if (in.remaining() > 0) {
      throw new Malformed(in.remaining() + " bytes follow its last table");
    }
    encrypted = (flags & ENCRYPTED) != 0;
    namesEncrypted = encrypted && directorySize > 0;
    directory =
        encrypted || directorySize == 0 ? TocDirectory.EMPTY : TocDirectory.read(names, chunks);
  }

  String id(int chunk) {
    return HexFormat.of().formatHex(row(ids, chunk, 12).take(12));
  }

  Chunk chunk(int number) {
    Bytes in = row(places, number, 10);
    long offset = bigEndian40(in);
    long size = bigEndian40(in);
    long end = offset / blockSize + Math.ceilDiv(size, blockSize);
    if (size > 0 && (offset % blockSize != 0 || end > blocks)) {
      throw new Malformed("a chunk does not lie on its blocks");
    }
    return size == 0 ? new Chunk(0, 0, 0) : new Chunk((int) (offset / blockSize), (int) end, size);
  }

  Block block(int number) {
    Bytes in = row(blockRows, number, BLOCK_ROW);
    long offset = in.u32() | (long) in.u8() << 32;
    if (offset / partitionSize >= partitions) {
      throw new Malformed("a block lies past the last partition");
    }
    return new Block(
        (int) (offset / partitionSize),
        offset % partitionSize,
        in.u16() | in.u8() << 16,
        in.u16() | in.u8() << 16,
        in.u8());
  }

  /** Before version 8, the file does not say by which function its hashes were made. */
  Checksum checksum(int chunk) {
    return version < 8
        ? Checksum.NONE
        : Checksum.blake3(row(hashes, chunk, 24).take(Checksum.SIZE));
  }

  private static Bytes row(Bytes table, int number, int width) {
    return table.from(table.position() + (long) number * width);
  }

  private static long bigEndian40(Bytes in) {
    return (long) in.u8() << 32 | Integer.toUnsignedLong(Integer.reverseBytes(in.i32()));
  }

  private static void expect(Bytes in, int size) {
    if (in.i32() != size) {
      throw new Malformed("its header's sizes are not the known ones");
    }
  }
}
