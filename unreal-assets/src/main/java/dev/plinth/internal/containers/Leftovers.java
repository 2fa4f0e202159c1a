package dev.plinth.internal.containers;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * The bytes of one file that neither its tables nor its readable entries show: padding, entries of
 * a foreign compression, and whatever nothing accounts for. Encrypted entries are left out.
 */
public final class Leftovers {
  /** Unreal aligns blocks to 16 bytes, and fills up with what happened to be in its buffer. */
  private static final int ALIGNMENT = 16;

  private static final byte[] ZEROS = new byte[64 << 10];

  /** Notes what each part of a file is. */
  static final class Builder {
    private final Coverage shown = new Coverage();
    private final Coverage claimed = new Coverage();
    private final Span file;

    Builder(Span file) {
      this.file = file;
    }

    void table(Span part) {
      entry(part, Entry.State.READABLE);
    }

    void entry(Span part, Entry.State state) {
      claimed.add(part);
      if (state == Entry.State.READABLE || state == Entry.State.ENCRYPTED) {
        shown.add(part);
      }
    }

    Leftovers build() {
      return new Leftovers(file, shown.holes(file.length()), claimed.holes(file.length()));
    }
  }

  private final Span file;
  private final long[] holes;
  private final long[] unclaimed;

  /** Where each hole's NUL is in the stream. */
  private final long[] marks;

  private Leftovers(Span file, long[] holes, long[] unclaimed) {
    this.file = file;
    this.holes = holes;
    this.unclaimed = unclaimed;
    marks = new long[holes.length / 2 + 1];
    for (int i = 1; i < marks.length; i++) {
      marks[i] = marks[i - 1] + 1 + holes[2 * i - 1] - holes[2 * i - 2];
    }
  }

  /** All of them in the file's order, with a NUL before each run. */
  public InputStream open() {
    return new InputStream() {
      private int hole;
      private long position;

      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
      }

      @Override
      public int read(byte[] into, int at, int room) throws IOException {
        if (room == 0 || hole == marks.length - 1) {
          return room == 0 ? 0 : -1;
        }
        int count = 1;
        if (position == marks[hole]) {
          into[at] = 0;
        } else {
          count = (int) Math.min(room, marks[hole + 1] - position);
          file.read(holes[2 * hole] + position - marks[hole] - 1, into, at, count);
        }
        position += count;
        hole += position == marks[hole + 1] ? 1 : 0;
        return count;
      }
    };
  }

  /** Where a byte of that stream lies in the file. */
  public long offsetOf(long position) {
    int found = Arrays.binarySearch(marks, position);
    int hole = found >= 0 ? found : -found - 2;
    return holes[2 * hole] + Math.max(0, position - marks[hole] - 1);
  }

  /** How many bytes lie in runs that nothing accounts for, and that are no padding. */
  public long unexplained() throws IOException {
    long total = 0;
    byte[] piece = new byte[ZEROS.length];
    for (int i = 0; i < unclaimed.length; i += 2) {
      boolean blank = true;
      long end = unclaimed[i + 1];
      for (long at = unclaimed[i] + ALIGNMENT - 1; blank && at < end; at += piece.length) {
        int count = (int) Math.min(piece.length, end - at);
        file.read(at, piece, 0, count);
        blank = Arrays.equals(piece, 0, count, ZEROS, 0, count);
      }
      total += blank ? 0 : end - unclaimed[i];
    }
    return total;
  }
}
