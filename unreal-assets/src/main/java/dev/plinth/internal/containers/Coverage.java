package dev.plinth.internal.containers;

import java.util.stream.LongStream;

/** Collects the parts of a file that something accounts for, in any order. They may overlap. */
final class Coverage {
  private final LongStream.Builder starts = LongStream.builder();
  private final LongStream.Builder ends = LongStream.builder();

  void add(Span part) {
    starts.add(part.offset());
    ends.add(part.offset() + part.length());
  }

  /** The start and the end of each hole, in turn. It can be asked once. */
  long[] holes(long size) {
    // Which end belongs to which start makes no difference to what is covered.
    long[] from = starts.add(size).build().sorted().toArray();
    long[] to = ends.add(0).build().sorted().toArray();
    LongStream.Builder holes = LongStream.builder();
    for (int i = 0; i < from.length; i++) {
      if (to[i] < from[i]) {
        holes.add(to[i]).add(from[i]);
      }
    }
    return holes.build().toArray();
  }
}
