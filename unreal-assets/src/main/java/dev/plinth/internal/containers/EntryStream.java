package dev.plinth.internal.containers;

import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/** The content of an entry's blocks, one after another. Each stored byte must be part of it. */
final class EntryStream extends InputStream {
  record Block(Span stored, boolean zlib) {}

  private static final int INPUT = 64 << 10;

  private final Iterator<Block> blocks;
  private final Checksum ofStored;
  private final Checksum ofContent;
  private final byte[] input;
  private @Nullable Inflater inflater;
  private @Nullable Block block;
  private long taken;
  private long left;
  private boolean ended;

  EntryStream(List<Block> blocks, long size, Checksum ofStored, Checksum ofContent) {
    long largest = 0;
    for (Block each : blocks) {
      largest = Math.max(largest, each.zlib ? each.stored.length() : 0);
    }
    this.blocks = blocks.iterator();
    this.ofStored = ofStored;
    this.ofContent = ofContent;
    input = new byte[(int) Math.min(INPUT, largest)];
    left = size;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] into, int at, int room) throws IOException {
    while (room > 0) {
      Block current = block;
      if (current == null && !blocks.hasNext()) {
        end();
        return -1;
      } else if (current == null) {
        current = blocks.next();
        block = current;
        taken = 0;
      }
      int count = current.zlib ? inflate(current, into, at, room) : take(current, into, at, room);
      if (count > left) {
        throw Refusal.damaged("it is larger than its container says");
      } else if (count > 0) {
        left -= count;
        ofContent.update(into, at, count);
        return count;
      }
      block = null;
    }
    return 0;
  }

  @Override
  public void close() {
    if (inflater != null) {
      inflater.end();
    }
  }

  private int take(Block from, byte[] into, int at, int room) throws IOException {
    int count = (int) Math.min(room, from.stored.length() - taken);
    from.stored.read(taken, into, at, count);
    taken += count;
    ofStored.update(into, at, count);
    return count;
  }

  /** Gives 0 at the block's end. */
  private int inflate(Block from, byte[] into, int at, int room) throws IOException {
    Inflater zlib = inflater == null ? new Inflater() : inflater;
    inflater = zlib;
    try {
      while (!zlib.finished()) {
        int count = zlib.inflate(into, at, room);
        if (count > 0) {
          return count;
        } else if (zlib.needsDictionary()) {
          throw new DataFormatException();
        } else if (!zlib.finished() && zlib.needsInput()) {
          if (taken == from.stored.length()) {
            throw Refusal.damaged("a compressed block ends too soon");
          }
          zlib.setInput(input, 0, take(from, input, 0, input.length));
        }
      }
    } catch (DataFormatException e) {
      throw Refusal.damaged("a block is no valid zlib stream");
    }
    if (zlib.getBytesRead() != from.stored.length()) {
      throw Refusal.damaged("a block has bytes after its zlib stream");
    }
    zlib.reset();
    return 0;
  }

  private void end() throws Refusal {
    if (left > 0) {
      throw Refusal.damaged("it is smaller than its container says");
    } else if (!ended) {
      ended = true;
      ofStored.verify("its content");
      ofContent.verify("its content");
    }
  }
}
