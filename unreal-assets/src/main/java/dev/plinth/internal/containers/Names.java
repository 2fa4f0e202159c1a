package dev.plinth.internal.containers;

import dev.plinth.internal.binary.Malformed;

/** Joins folders and names. A table holds a folder once, so its paths could far outgrow it. */
final class Names {
  private static final int LONGEST = 4096;
  private static final int GROWTH = 64;

  private long room;

  Names(long tableSize) {
    room = GROWTH * tableSize;
  }

  static String bounded(String path) {
    if (path.length() > LONGEST) {
      throw new Malformed("a path is longer than " + LONGEST + " characters");
    }
    return path;
  }

  String join(String folder, String name) {
    room -= folder.length() + name.length();
    if (room < 0) {
      throw new Malformed("its paths are far longer than its tables");
    }
    return bounded(folder + name);
  }
}
